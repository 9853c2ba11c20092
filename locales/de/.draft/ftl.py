import re
def split(s):
    out,d,cur=[],0,''
    for c in s:
        d+=(c=='⟦')-(c=='⟧')
        if c=='¦' and d==0: out.append(cur);cur=''
        else: cur+=c
    return out+[cur]
def ex(s,n):
    i=s.find('⟦')
    if i<0: return s
    d=0
    for j in range(i,len(s)):
        d+=(s[j]=='⟦')-(s[j]=='⟧')
        if d==0: break
    sel,*vs=split(s[i+1:j])
    if sel[0]=='@': assert len(vs)==2; sel=f'WHO(${sel[1:]})'; vs=list(zip(['you','other'],vs))
    else: sel='$'+sel; vs=[v.split(':',1) for v in vs]
    r='{ '+sel+' ->\n'
    for k,(key,t) in enumerate(vs):
        r+=' '*(n+3)+('*' if k==len(vs)-1 else ' ')+f'[{key}] '+ex(t,n+4)+'\n'
    return s[:i]+r+' '*n+'}'+ex(s[j+1:],n)
M={}
for l in (open('a.txt').read()+open('b.txt').read()).splitlines():
    if l.startswith('== '): cur=M.setdefault(l[3:],{}); continue
    k,v=l.split(' = ',1)
    v=v.replace('z. B.','z.\xa0B.').replace(' …','\xa0…')
    v=re.sub(r'([\d}]) (km|kB|m)\b(?! \{(from)| 0)',lambda m:m[1]+'\xa0'+m[2],v)
    v=re.sub(r'\{(\w+)\}',r'{ $\1 }',v)
    cur[k]=k+(' =\n    ' if v[0]=='⟦' else ' = ')+ex(v,4)+'\n'
for f,m in M.items():
    o='';ids=[]
    for l in open(f'../../en/{f}.ftl'):
        g=re.match(r'([a-z][\w-]*) =',l)
        if g: o+=m[g[1]];ids.append(g[1])
        elif not l.strip() and o and not o.endswith('\n\n'): o+='\n'
    assert ids==list(m),f
    open(f'../{f}.ftl','w').write(o.rstrip('\n')+'\n')

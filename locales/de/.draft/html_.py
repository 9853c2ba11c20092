import re,html
N={'B':(1,'Blau'),'P':(2,'Pink'),'1':(1,'Spieler 1'),'2':(2,'Spieler 2'),'3':(3,'Spieler 3')}
tags=lambda s:sorted(re.findall(r'<\w+(?:"[^"]*"|[^>"])*>|</\w+>',s))
for f in 'index lava coins nim upstarts'.split():
    T=iter(open(f+'.txt').read().splitlines());out=[];pre=False
    for l in open(f'../../en/lessons/{f}.html').read().splitlines():
        e=l
        if '<pre>' in l: pre=True
        if pre: pre='</pre>' not in l
        elif re.search(r'(data-note|aria-label)="',l):
            p=next(T).split('¦');assert len(p)==len(re.findall('(data-title|data-note|aria-label)=',l)),(l,p)
            p=iter(p);l=re.sub(r'(data-title|data-note|aria-label)="[^"]*"',lambda m:f'{m[1]}="{next(p)}"',l)
        elif (m:=re.match(r'(\s*<(p|h1|h2|li|aside|summary|text)\b[^>]*>)(.+)(</\2>)$',l)) and re.search('[A-Za-z]',m[3]):
            t=next(T)
            for k,n in (('d','data'),('s','span'),('a','a')):
                o=re.findall(rf'<{n} (?:"[^"]*"|[^>"])*>',m[3]);assert len(o)==t.count(f'<{k}>'),(l,t)
                o=iter(o);t=re.sub(f'<{k}>',lambda _:next(o),t).replace(f'</{k}>',f'</{n}>')
            t=re.sub('§(.)',lambda m:'<b class="player-%d">%s</b>'%N[m[1]],t).replace('~','&nbsp;')
            l=m[1]+t+m[4]
            assert tags(l)==tags(e),(e,l)
            D=lambda s:re.findall(r'<data (?:"[^"]*"|[^>"])*>(.*?)</data>',s)
            for a,b in zip(D(e),D(l)):
                if not re.search(r'^[\d−]',a) or re.findall(r'\d+',a)!=re.findall(r'\d+',b): print(f,re.sub('<.*?>','',a),'→',re.sub('<.*?>','',b))
        out.append(l.replace('names=Blue,Pink','names=Blau,Pink'))
    assert next(T,None) is None,f
    s='\n'.join(out)+'\n'
    for a,b in [('x = XOR of all the piles','x = XOR aller Stapel'),('for each pile p:','für jeden Stapel p:'),('if (p XOR x) &lt; p: cut p down to p XOR x, and stop','wenn (p XOR x) &lt; p: verkleinere p auf p XOR x, fertig'),('no pile will do: you are lost, so take any coin','kein Stapel passt: verloren, nimm irgendeine Münze')]: s=s.replace(a,b)
    open(f'../lessons/{f}.html','w').write(s)

### Real code beside a figure. The code itself, and the names of languages, are never translated.

label-code = Code
label-code-plain = Plain words
label-code-python = Python
label-code-cpp = C++
label-code-java = Java
label-code-javascript = JavaScript
label-code-rust = Rust
code-caption = The code in { $language }
code-column-line = Line
code-at-line = The code is at line { $number }: { $code }
code-not-loaded = The code could not be loaded. Check your connection, and reload the page.
code-plain-nim-only = The code is for plain Nim: take any number, and the last coin wins.
code-language = Language of the code
code-write = Write your own
code-copy = Copy
code-copy-name = Copy the whole program
code-copied = Copied
code-copy-by-hand = Select the program, and copy it

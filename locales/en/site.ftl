### What shows while no wasm runs. The build writes these into pages and scripts, so they can hold
### arguments, but no plurals or other choices.

# Under the icon on a home screen.
site-name = Perfect Play
# The front door, in a search engine and in the preview of a link.
site-title = Perfect Play: can you beat the computer?
site-summary = Three small games that you can always win, once you know how. Play, lose, and see why.

site-loading = Loading Perfect Play…

## The page cannot start

site-needs-scripts = Perfect Play needs JavaScript. Turn it on for this page, then reload.
site-needs-wasm = Perfect Play needs WebAssembly. This browser does not have it, or has turned it off.
site-old-browser = Perfect Play needs a newer browser, such as Safari 16.4 or Chrome 111.
site-not-downloaded = Perfect Play could not be downloaded. Check the connection, then reload.
site-file-is-cut = The end of this file is missing. Ask for a new copy, or save it again.
site-fault-at-start = Something went wrong as Perfect Play started. Reload the page to try again.
site-fault = Something went wrong, and Perfect Play has stopped. Reload the page: the address still holds your figure.
site-frame-not-downloaded = This figure could not be loaded. Check the connection, then reload.

## A part is missing. The page goes on working, so none of these advises a reload

site-part-not-downloaded = That part of Perfect Play could not be downloaded. Check the connection, then try again.
# $name is the name of a file.
site-part-unknown = This copy of Perfect Play has no “{ $name }”.
site-copy-is-cut = Only a part of the file arrived, so nothing was saved. Check the connection, then try again.

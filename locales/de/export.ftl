export-bad-width = Die Breite muss { $least } bis { $most } Pixel betragen, nicht { $width }.
export-bad-height = Die Höhe muss { $least } bis { $most } Pixel betragen, nicht { $height }.
export-odd-side = Breite und Höhe eines Videos müssen gerade Zahlen sein, und { $side } ist ungerade.
export-bad-duration = Ein Clip muss { $least } bis { $most } Sekunden dauern.
export-long-title = Ein Titel darf höchstens { $most } Zeichen haben, und dieser hat { $length }.
export-too-many-steps = Von Schritt { $first } bis { $last } sind es { $count } Schritte, und in einen Clip passen höchstens { $most }. Wähle weniger Schritte oder gib dem Clip eine Länge.

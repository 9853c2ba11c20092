file-coin = Münze
file-pile = Stapel
file-count =
    { $kind ->
        [cases] Anzahl der Fälle
        [piles] Anzahl der Stapel
       *[coins] Anzahl der Münzen
    }

file-at-line = Zeile { $line }: { $cause }
file-in-case = Fall { $case }, Zeile { $line }: { $cause }
file-after-cases = Nach dem letzten Fall ({ $cases }), Zeile { $line }: { $cause }

file-empty = Die Eingabe ist leer.
file-workbook = Das ist eine Arbeitsmappe oder ein Archiv, kein Text. Speichere die Tabelle als CSV.
file-no-number = { $text } enthält keine Zahl.
file-brackets = { $text } ist mehrdeutig: Die Klammern könnten ein Minuszeichen bedeuten. Lass sie weg.
file-rounded = { $text } wurde vielleicht gerundet. Speichere die Tabelle mit allen Ziffern ihrer Zahlen.
file-long-word = { $text } ist zu lang für eine Zahl.
file-left-over = { $text } bleibt übrig. Ist eine Anzahl zu klein?
file-ends-in-case =
    { $kind ->
        [piles] Die Eingabe endet zu früh. Stapel in diesem Fall: { $read } von { $size }.
       *[coins] Die Eingabe endet zu früh. Münzen in diesem Fall: { $read } von { $size }.
    }
file-ends-before-case = Die Eingabe endet vor diesem Fall, aber als Anzahl der Fälle nennt sie { $cases }.
file-no-closing-zero = Die Eingabe endet ohne die abschließende 0.
file-no-list = { $text } ist keine Liste von Zahlen.
file-empty-under-header = Eine Zelle unter der Überschrift { $header } ist leer.
file-total = Die Zelle unter { $header } sieht wie eine Summe aus. Entferne sie.
file-not-one-column = { $text } passt nicht in eine einzelne Zeile oder Spalte mit Zahlen. Entferne andere Spalten, Summen, Notizen und Tausendertrennzeichen.

file-long-list = Eine Liste darf höchstens 32 MB groß sein. Stell ihre Anzahl voran und nutze --single.
file-fits-single = { $cause } Die Eingabe würde zu --single passen: ein Fall, ohne Anzahl der Fälle.
file-fits-zero = { $cause } Die Eingabe würde zu --until-zero passen: Fälle ohne Anzahl davor, mit einer 0 am Ende.
file-fits-both = Die Eingabe lässt sich auf zwei Arten lesen. Markiert die letzte 0 nur das Ende, nutze --until-zero. Beginnt sie mit der Anzahl der Fälle und ist der letzte leer, nutze --counted.
file-starts-with-no-count = { $cause } Dieses Format beginnt mit einer Anzahl und hat weder Titel noch Überschrift noch Kommas. Nutze für eine Zeile oder Spalte einer Tabelle --list.

file-too-large = Das ist zu lang: Die Seite liest höchstens 32 MB.
file-too-many-cases = Die Seite öffnet Dateien mit höchstens { $most } Fällen.
file-too-many-values = Diese Liste hat über { $most } Zahlen, zu viele zum Zeichnen. Der Befehl „perfect-play judge“ kann sie lösen.
file-no-cases = Die Datei enthält keine Fälle.
file-empty-case = Dieser Fall ist leer.
file-case-too-long =
    { $kind ->
        [piles] Dieser Fall hat { $count } Stapel, zu viele zum Zeichnen. Der Befehl „perfect-play judge nim“ kann ihn lösen.
       *[coins] Dieser Fall hat { $count } Münzen, und eine Grafik zeigt höchstens { $most }. Der Befehl „perfect-play judge coins“ kann ihn lösen.
    }

file-skipped-headings =
    { $lines ->
        [one] Die Überschrift { $last } wurde übersprungen.
       *[other] { $lines } Zeilen mit Überschriften wurden übersprungen, bis zu { $last }.
    }
file-skipped-label = Die Beschriftung { $label } wurde übersprungen.
file-skipped-remark = Die Anmerkung { $text } wurde übersprungen.
file-skipped-words = Die Wörter neben den Zahlen wurden übersprungen.
file-skipped-start = Der leere Anfang der Zeile wurde übersprungen.
file-skipped-end = Das leere Ende der Zeile wurde übersprungen. Fehlt dort eine Zahl?
file-skipped-rows = Leere Zeilen übersprungen: { $rows }.
file-several-lines = Diese Zahlen stehen nicht in einer einzigen Zeile oder Spalte. Sie lassen sich Zeile für Zeile als eine Liste lesen.
file-in-doubt =
    { $kind ->
        [piles] Die erste Zahl kann ein Stapel oder eine Anzahl sein. Wähle, was du meinst.
       *[coins] Die erste Zahl kann eine Münze oder eine Anzahl sein. Wähle, was du meinst.
    }

file-reading-list =
    { $kind ->
        [piles] Jede Zahl ist ein Stapel ({ $count } Stapel)
       *[coins] { $count ->
            [one] Jede Zahl ist eine Münze (1 Münze)
           *[other] Jede Zahl ist eine Münze ({ $count } Münzen)
        }
    }
file-reading-single =
    { $kind ->
        [piles] Eine Anzahl, dann Stapel ({ $count } Stapel)
       *[coins] { $count ->
            [one] Eine Anzahl, dann Münzen (1 Münze)
           *[other] Eine Anzahl, dann Münzen ({ $count } Münzen)
        }
    }
file-reading-case =
    { $kind ->
        [piles] Fall { $number } ({ $count } Stapel)
       *[coins] { $count ->
            [one] Fall { $number } (1 Münze)
           *[other] Fall { $number } ({ $count } Münzen)
        }
    }
file-reading-zero =
    { $kind ->
        [piles] Mit 0 am Ende: Fall { $number } ({ $count } Stapel)
       *[coins] { $count ->
            [one] Mit 0 am Ende: Fall { $number } (1 Münze)
           *[other] Mit 0 am Ende: Fall { $number } ({ $count } Münzen)
        }
    }

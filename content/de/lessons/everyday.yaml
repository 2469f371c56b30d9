title: "German: everyday words"
description: 600 everyday words in German, in 30 lessons of 20
language: de
text_language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-checked
questions:
  - text: hello
    answer: hallo
    accept: [guten Tag, hi, servus, grüß Gott, grüezi, moin]
    category: 1. Begrüßungen
  - text: goodbye
    answer: auf Wiedersehen
    accept: [tschüss, tschüs, tschau, auf Wiederschauen]
    category: 1. Begrüßungen
  - text: good morning
    answer: guten Morgen
    category: 1. Begrüßungen
  - text: good evening
    answer: guten Abend
    category: 1. Begrüßungen
  - text: good night
    answer: gute Nacht
    category: 1. Begrüßungen
  - text: please
    answer: bitte
    category: 1. Begrüßungen
  - text: thank you
    answer: danke
    accept: [danke schön, danke sehr, vielen Dank, dankeschön]
    category: 1. Begrüßungen
  - text: you're welcome
    answer: gern geschehen
    accept: [bitte, bitte schön, bitte sehr, gern, gerne, nichts zu danken, keine Ursache]
    category: 1. Begrüßungen
  - text: sorry
    answer: tut mir leid
    accept: [es tut mir leid, Entschuldigung, Verzeihung]
    category: 1. Begrüßungen
  - text: excuse me
    answer: Entschuldigung
    accept: [entschuldigen Sie, entschuldige, Verzeihung]
    category: 1. Begrüßungen
  - text: "yes"
    answer: ja
    category: 1. Begrüßungen
  - text: "no"
    answer: nein
    category: 1. Begrüßungen
  - text: maybe
    answer: vielleicht
    accept: [eventuell, möglicherweise]
    category: 1. Begrüßungen
  - text: welcome
    answer: willkommen
    accept: [herzlich willkommen]
    category: 1. Begrüßungen
  - text: see you soon
    answer: bis bald
    accept: [bis gleich]
    category: 1. Begrüßungen
  - text: "how are you?"
    answer: wie geht es dir
    accept: [wie geht es Ihnen, wie geht's, wie geht's dir, wie gehts, wie geht es, wie geht es euch]
    category: 1. Begrüßungen
  - text: my name is
    answer: ich heiße
    accept: [mein Name ist]
    category: 1. Begrüßungen
  - text: I don't understand
    answer: ich verstehe nicht
    accept: [ich verstehe das nicht, das verstehe ich nicht, ich verstehe es nicht]
    category: 1. Begrüßungen
  - text: good luck
    answer: viel Glück
    accept: [viel Erfolg]
    category: 1. Begrüßungen
  - text: congratulations
    answer: herzlichen Glückwunsch
    accept: [Glückwunsch, gratuliere, ich gratuliere, herzliche Glückwünsche]
    category: 1. Begrüßungen
  - text: one
    answer: eins
    category: 2. Zahlen bis 20
  - text: two
    answer: zwei
    accept: [zwo]
    category: 2. Zahlen bis 20
  - text: three
    answer: drei
    category: 2. Zahlen bis 20
  - text: four
    answer: vier
    category: 2. Zahlen bis 20
  - text: five
    answer: fünf
    category: 2. Zahlen bis 20
  - text: six
    answer: sechs
    category: 2. Zahlen bis 20
  - text: seven
    answer: sieben
    category: 2. Zahlen bis 20
  - text: eight
    answer: acht
    category: 2. Zahlen bis 20
  - text: nine
    answer: neun
    category: 2. Zahlen bis 20
  - text: ten
    answer: zehn
    category: 2. Zahlen bis 20
  - text: eleven
    answer: elf
    category: 2. Zahlen bis 20
  - text: twelve
    answer: zwölf
    category: 2. Zahlen bis 20
  - text: thirteen
    answer: dreizehn
    category: 2. Zahlen bis 20
  - text: fourteen
    answer: vierzehn
    category: 2. Zahlen bis 20
  - text: fifteen
    answer: fünfzehn
    category: 2. Zahlen bis 20
  - text: sixteen
    answer: sechzehn
    category: 2. Zahlen bis 20
  - text: seventeen
    answer: siebzehn
    category: 2. Zahlen bis 20
  - text: eighteen
    answer: achtzehn
    category: 2. Zahlen bis 20
  - text: nineteen
    answer: neunzehn
    category: 2. Zahlen bis 20
  - text: twenty
    answer: zwanzig
    category: 2. Zahlen bis 20
  - text: zero
    answer: "null"
    category: 3. Größere Zahlen und Mengen
  - text: thirty
    answer: dreißig
    category: 3. Größere Zahlen und Mengen
  - text: forty
    answer: vierzig
    category: 3. Größere Zahlen und Mengen
  - text: fifty
    answer: fünfzig
    category: 3. Größere Zahlen und Mengen
  - text: sixty
    answer: sechzig
    category: 3. Größere Zahlen und Mengen
  - text: seventy
    answer: siebzig
    category: 3. Größere Zahlen und Mengen
  - text: eighty
    answer: achtzig
    category: 3. Größere Zahlen und Mengen
  - text: ninety
    answer: neunzig
    category: 3. Größere Zahlen und Mengen
  - text: hundred
    answer: hundert
    accept: [einhundert]
    category: 3. Größere Zahlen und Mengen
  - text: thousand
    answer: tausend
    accept: [eintausend]
    category: 3. Größere Zahlen und Mengen
  - text: million
    answer: Million
    accept: [die Million, eine Million]
    note: die Million
    category: 3. Größere Zahlen und Mengen
  - text: first
    answer: erster
    accept: [erste, erstes]
    category: 3. Größere Zahlen und Mengen
  - text: second (2nd)
    answer: zweiter
    accept: [zweite, zweites]
    category: 3. Größere Zahlen und Mengen
  - text: third (3rd)
    answer: dritter
    accept: [dritte, drittes]
    category: 3. Größere Zahlen und Mengen
  - text: last (final)
    answer: letzter
    accept: [letzte, letztes]
    category: 3. Größere Zahlen und Mengen
  - text: half
    answer: halb
    accept: [die Hälfte]
    category: 3. Größere Zahlen und Mengen
  - text: a lot
    answer: viel
    accept: [viele, eine Menge]
    category: 3. Größere Zahlen und Mengen
  - text: a little
    answer: ein bisschen
    accept: [ein wenig, bisschen, wenig, etwas]
    category: 3. Größere Zahlen und Mengen
  - text: more
    answer: mehr
    category: 3. Größere Zahlen und Mengen
  - text: less
    answer: weniger
    category: 3. Größere Zahlen und Mengen
  - text: Monday
    answer: Montag
    accept: [der Montag]
    note: der Montag
    category: 4. Tage und Zeit
  - text: Tuesday
    answer: Dienstag
    accept: [der Dienstag]
    note: der Dienstag
    category: 4. Tage und Zeit
  - text: Wednesday
    answer: Mittwoch
    accept: [der Mittwoch]
    note: der Mittwoch
    category: 4. Tage und Zeit
  - text: Thursday
    answer: Donnerstag
    accept: [der Donnerstag]
    note: der Donnerstag
    category: 4. Tage und Zeit
  - text: Friday
    answer: Freitag
    accept: [der Freitag]
    note: der Freitag
    category: 4. Tage und Zeit
  - text: Saturday
    answer: Samstag
    accept: [der Samstag, der Sonnabend]
    note: der Samstag
    category: 4. Tage und Zeit
  - text: Sunday
    answer: Sonntag
    accept: [der Sonntag]
    note: der Sonntag
    category: 4. Tage und Zeit
  - text: day
    answer: Tag
    accept: [der Tag]
    note: der Tag
    category: 4. Tage und Zeit
  - text: week
    answer: Woche
    accept: [die Woche]
    note: die Woche
    category: 4. Tage und Zeit
  - text: weekend
    answer: Wochenende
    accept: [das Wochenende]
    note: das Wochenende
    category: 4. Tage und Zeit
  - text: today
    answer: heute
    category: 4. Tage und Zeit
  - text: tomorrow
    answer: morgen
    category: 4. Tage und Zeit
  - text: yesterday
    answer: gestern
    category: 4. Tage und Zeit
  - text: afternoon
    answer: Nachmittag
    accept: [der Nachmittag]
    note: der Nachmittag
    category: 4. Tage und Zeit
  - text: evening
    answer: Abend
    accept: [der Abend]
    note: der Abend
    category: 4. Tage und Zeit
  - text: night
    answer: Nacht
    accept: [die Nacht]
    note: die Nacht
    category: 4. Tage und Zeit
  - text: hour
    answer: Stunde
    accept: [die Stunde]
    note: die Stunde
    category: 4. Tage und Zeit
  - text: minute
    answer: Minute
    accept: [die Minute]
    note: die Minute
    category: 4. Tage und Zeit
  - text: noon
    answer: Mittag
    accept: [der Mittag]
    note: der Mittag
    category: 4. Tage und Zeit
  - text: midnight
    answer: Mitternacht
    accept: [die Mitternacht]
    note: die Mitternacht
    category: 4. Tage und Zeit
  - text: January
    answer: Januar
    accept: [der Januar, der Jänner]
    note: der Januar
    category: 5. Monate und Jahreszeiten
  - text: February
    answer: Februar
    accept: [der Februar, der Feber]
    note: der Februar
    category: 5. Monate und Jahreszeiten
  - text: March
    answer: März
    accept: [der März]
    note: der März
    category: 5. Monate und Jahreszeiten
  - text: April
    answer: April
    accept: [der April]
    note: der April
    category: 5. Monate und Jahreszeiten
  - text: May
    answer: Mai
    accept: [der Mai]
    note: der Mai
    category: 5. Monate und Jahreszeiten
  - text: June
    answer: Juni
    accept: [der Juni]
    note: der Juni
    category: 5. Monate und Jahreszeiten
  - text: July
    answer: Juli
    accept: [der Juli]
    note: der Juli
    category: 5. Monate und Jahreszeiten
  - text: August
    answer: August
    accept: [der August]
    note: der August
    category: 5. Monate und Jahreszeiten
  - text: September
    answer: September
    accept: [der September]
    note: der September
    category: 5. Monate und Jahreszeiten
  - text: October
    answer: Oktober
    accept: [der Oktober]
    note: der Oktober
    category: 5. Monate und Jahreszeiten
  - text: November
    answer: November
    accept: [der November]
    note: der November
    category: 5. Monate und Jahreszeiten
  - text: December
    answer: Dezember
    accept: [der Dezember]
    note: der Dezember
    category: 5. Monate und Jahreszeiten
  - text: spring (season)
    answer: Frühling
    accept: [der Frühling, das Frühjahr]
    note: der Frühling
    category: 5. Monate und Jahreszeiten
  - text: summer
    answer: Sommer
    accept: [der Sommer]
    note: der Sommer
    category: 5. Monate und Jahreszeiten
  - text: autumn
    answer: Herbst
    accept: [der Herbst]
    note: der Herbst
    category: 5. Monate und Jahreszeiten
  - text: winter
    answer: Winter
    accept: [der Winter]
    note: der Winter
    category: 5. Monate und Jahreszeiten
  - text: month
    answer: Monat
    accept: [der Monat]
    note: der Monat
    category: 5. Monate und Jahreszeiten
  - text: year
    answer: Jahr
    accept: [das Jahr]
    note: das Jahr
    category: 5. Monate und Jahreszeiten
  - text: birthday
    answer: Geburtstag
    accept: [der Geburtstag]
    note: der Geburtstag
    category: 5. Monate und Jahreszeiten
  - text: date (in a calendar)
    answer: Datum
    accept: [das Datum]
    note: das Datum
    category: 5. Monate und Jahreszeiten
  - text: colour
    answer: Farbe
    accept: [die Farbe]
    note: die Farbe
    category: 6. Farben und Formen
  - text: red
    answer: rot
    category: 6. Farben und Formen
  - text: blue
    answer: blau
    category: 6. Farben und Formen
  - text: green
    answer: grün
    category: 6. Farben und Formen
  - text: yellow
    answer: gelb
    category: 6. Farben und Formen
  - text: black
    answer: schwarz
    category: 6. Farben und Formen
  - text: white
    answer: weiß
    category: 6. Farben und Formen
  - text: grey
    answer: grau
    category: 6. Farben und Formen
  - text: brown
    answer: braun
    category: 6. Farben und Formen
  - text: pink
    answer: rosa
    accept: [pink]
    category: 6. Farben und Formen
  - text: purple
    answer: lila
    accept: [violett]
    category: 6. Farben und Formen
  - text: orange (colour)
    answer: orange
    accept: [orangefarben]
    category: 6. Farben und Formen
  - text: dark
    answer: dunkel
    category: 6. Farben und Formen
  - text: circle
    answer: Kreis
    accept: [der Kreis]
    note: der Kreis
    category: 6. Farben und Formen
  - text: square (shape)
    answer: Quadrat
    accept: [das Quadrat]
    note: das Quadrat
    category: 6. Farben und Formen
  - text: triangle
    answer: Dreieck
    accept: [das Dreieck]
    note: das Dreieck
    category: 6. Farben und Formen
  - text: rectangle
    answer: Rechteck
    accept: [das Rechteck]
    note: das Rechteck
    category: 6. Farben und Formen
  - text: line
    answer: Linie
    accept: [die Linie, der Strich]
    note: die Linie
    category: 6. Farben und Formen
  - text: shape
    answer: Form
    accept: [die Form]
    note: die Form
    category: 6. Farben und Formen
  - text: size
    answer: Größe
    accept: [die Größe]
    note: die Größe
    category: 6. Farben und Formen
  - text: family
    answer: Familie
    accept: [die Familie]
    note: die Familie
    category: 7. Familie
  - text: mother
    answer: Mutter
    accept: [die Mutter]
    note: die Mutter
    category: 7. Familie
  - text: father
    answer: Vater
    accept: [der Vater]
    note: der Vater
    category: 7. Familie
  - text: parents
    answer: Eltern
    accept: [die Eltern]
    note: die Eltern (pl.)
    category: 7. Familie
  - text: son
    answer: Sohn
    accept: [der Sohn]
    note: der Sohn
    category: 7. Familie
  - text: daughter
    answer: Tochter
    accept: [die Tochter]
    note: die Tochter
    category: 7. Familie
  - text: brother
    answer: Bruder
    accept: [der Bruder]
    note: der Bruder
    category: 7. Familie
  - text: sister
    answer: Schwester
    accept: [die Schwester]
    note: die Schwester
    category: 7. Familie
  - text: grandmother
    answer: Großmutter
    accept: [die Großmutter, die Oma]
    note: die Großmutter
    category: 7. Familie
  - text: grandfather
    answer: Großvater
    accept: [der Großvater, der Opa]
    note: der Großvater
    category: 7. Familie
  - text: uncle
    answer: Onkel
    accept: [der Onkel]
    note: der Onkel
    category: 7. Familie
  - text: aunt
    answer: Tante
    accept: [die Tante]
    note: die Tante
    category: 7. Familie
  - text: cousin (male)
    answer: Cousin
    accept: [der Cousin, der Vetter]
    note: der Cousin
    category: 7. Familie
  - text: husband
    answer: Ehemann
    accept: [der Ehemann, der Mann, der Gatte]
    note: der Ehemann
    category: 7. Familie
  - text: wife
    answer: Ehefrau
    accept: [die Ehefrau, die Frau, die Gattin]
    note: die Ehefrau
    category: 7. Familie
  - text: baby
    answer: Baby
    accept: [das Baby, der Säugling]
    note: das Baby
    category: 7. Familie
  - text: child
    answer: Kind
    accept: [das Kind]
    note: das Kind
    category: 7. Familie
  - text: nephew
    answer: Neffe
    accept: [der Neffe]
    note: der Neffe
    category: 7. Familie
  - text: niece
    answer: Nichte
    accept: [die Nichte]
    note: die Nichte
    category: 7. Familie
  - text: twin (male)
    answer: Zwilling
    accept: [der Zwilling, der Zwillingsbruder]
    note: der Zwilling
    category: 7. Familie
  - text: man
    answer: Mann
    accept: [der Mann]
    note: der Mann
    category: 8. Menschen
  - text: woman
    answer: Frau
    accept: [die Frau]
    note: die Frau
    category: 8. Menschen
  - text: boy
    answer: Junge
    accept: [der Junge, der Bub, der Knabe]
    note: der Junge
    category: 8. Menschen
  - text: girl
    answer: Mädchen
    accept: [das Mädchen, das Mädel]
    note: das Mädchen
    category: 8. Menschen
  - text: friend (male)
    answer: Freund
    accept: [der Freund]
    note: der Freund
    category: 8. Menschen
  - text: neighbour (male)
    answer: Nachbar
    accept: [der Nachbar]
    note: der Nachbar
    category: 8. Menschen
  - text: person
    answer: Person
    accept: [die Person, der Mensch]
    note: die Person
    category: 8. Menschen
  - text: people
    answer: Leute
    accept: [die Leute, die Menschen, die Personen]
    note: die Leute (pl.)
    category: 8. Menschen
  - text: adult
    answer: Erwachsene
    accept: [der Erwachsene, Erwachsener, die Erwachsene, erwachsen]
    note: der Erwachsene
    category: 8. Menschen
  - text: name
    answer: Name
    accept: [der Name]
    note: der Name
    category: 8. Menschen
  - text: surname
    answer: Nachname
    accept: [der Nachname, der Familienname, der Zuname]
    note: der Nachname
    category: 8. Menschen
  - text: age
    answer: Alter
    accept: [das Alter]
    note: das Alter
    category: 8. Menschen
  - text: address
    answer: Adresse
    accept: [die Adresse, die Anschrift]
    note: die Adresse
    category: 8. Menschen
  - text: guest (male)
    answer: Gast
    accept: [der Gast]
    note: der Gast
    category: 8. Menschen
  - text: I
    answer: ich
    category: 8. Menschen
  - text: you (one friend)
    answer: du
    category: 8. Menschen
  - text: he
    answer: er
    category: 8. Menschen
  - text: she
    answer: sie
    category: 8. Menschen
  - text: we
    answer: wir
    category: 8. Menschen
  - text: they
    answer: sie
    category: 8. Menschen
  - text: to be
    answer: sein
    category: 9. Die häufigsten Verben
  - text: to have
    answer: haben
    category: 9. Die häufigsten Verben
  - text: to do
    answer: machen
    accept: [tun]
    category: 9. Die häufigsten Verben
  - text: to go
    answer: gehen
    accept: [fahren]
    category: 9. Die häufigsten Verben
  - text: to come
    answer: kommen
    category: 9. Die häufigsten Verben
  - text: to want
    answer: wollen
    category: 9. Die häufigsten Verben
  - text: to be able to
    answer: können
    category: 9. Die häufigsten Verben
  - text: to have to
    answer: müssen
    category: 9. Die häufigsten Verben
  - text: to say
    answer: sagen
    category: 9. Die häufigsten Verben
  - text: to see
    answer: sehen
    category: 9. Die häufigsten Verben
  - text: to know (a fact)
    answer: wissen
    category: 9. Die häufigsten Verben
  - text: to give
    answer: geben
    category: 9. Die häufigsten Verben
  - text: to take
    answer: nehmen
    category: 9. Die häufigsten Verben
  - text: to put
    answer: legen
    accept: [stellen, setzen]
    category: 9. Die häufigsten Verben
  - text: to find
    answer: finden
    category: 9. Die häufigsten Verben
  - text: to think
    answer: denken
    accept: [nachdenken]
    category: 9. Die häufigsten Verben
  - text: to speak
    answer: sprechen
    accept: [reden]
    category: 9. Die häufigsten Verben
  - text: to live (be alive)
    answer: leben
    category: 9. Die häufigsten Verben
  - text: to need
    answer: brauchen
    accept: [benötigen]
    category: 9. Die häufigsten Verben
  - text: to love
    answer: lieben
    category: 9. Die häufigsten Verben
  - text: body
    answer: Körper
    accept: [der Körper]
    note: der Körper
    category: 10. Der Körper
  - text: head
    answer: Kopf
    accept: [der Kopf]
    note: der Kopf
    category: 10. Der Körper
  - text: face
    answer: Gesicht
    accept: [das Gesicht]
    note: das Gesicht
    category: 10. Der Körper
  - text: hair
    answer: Haar
    accept: [das Haar, die Haare]
    note: das Haar
    category: 10. Der Körper
  - text: eye
    answer: Auge
    accept: [das Auge]
    note: das Auge
    category: 10. Der Körper
  - text: ear
    answer: Ohr
    accept: [das Ohr]
    note: das Ohr
    category: 10. Der Körper
  - text: nose
    answer: Nase
    accept: [die Nase]
    note: die Nase
    category: 10. Der Körper
  - text: mouth
    answer: Mund
    accept: [der Mund]
    note: der Mund
    category: 10. Der Körper
  - text: tooth
    answer: Zahn
    accept: [der Zahn]
    note: der Zahn
    category: 10. Der Körper
  - text: neck
    answer: Hals
    accept: [der Hals, der Nacken]
    note: der Hals
    category: 10. Der Körper
  - text: shoulder
    answer: Schulter
    accept: [die Schulter]
    note: die Schulter
    category: 10. Der Körper
  - text: arm
    answer: Arm
    accept: [der Arm]
    note: der Arm
    category: 10. Der Körper
  - text: hand
    answer: Hand
    accept: [die Hand]
    note: die Hand
    category: 10. Der Körper
  - text: finger
    answer: Finger
    accept: [der Finger]
    note: der Finger
    category: 10. Der Körper
  - text: back (of the body)
    answer: Rücken
    accept: [der Rücken]
    note: der Rücken
    category: 10. Der Körper
  - text: stomach
    answer: Bauch
    accept: [der Bauch, der Magen]
    note: der Bauch
    category: 10. Der Körper
  - text: leg
    answer: Bein
    accept: [das Bein]
    note: das Bein
    category: 10. Der Körper
  - text: knee
    answer: Knie
    accept: [das Knie]
    note: das Knie
    category: 10. Der Körper
  - text: foot
    answer: Fuß
    accept: [der Fuß]
    note: der Fuß
    category: 10. Der Körper
  - text: heart
    answer: Herz
    accept: [das Herz]
    note: das Herz
    category: 10. Der Körper
  - text: school
    answer: Schule
    accept: [die Schule]
    note: die Schule
    category: 11. Schule
  - text: teacher (male)
    answer: Lehrer
    accept: [der Lehrer]
    note: der Lehrer
    category: 11. Schule
  - text: pupil (male)
    answer: Schüler
    accept: [der Schüler]
    note: der Schüler
    category: 11. Schule
  - text: classroom
    answer: Klassenzimmer
    accept: [das Klassenzimmer, der Klassenraum, die Klasse, das Schulzimmer]
    note: das Klassenzimmer
    category: 11. Schule
  - text: lesson
    answer: Lektion
    accept: [die Lektion, die Stunde, die Unterrichtsstunde, die Schulstunde, der Unterricht]
    note: die Lektion
    category: 11. Schule
  - text: homework
    answer: Hausaufgaben
    accept: [die Hausaufgaben, die Hausaufgabe, die Hausübung, die Schulaufgaben]
    note: die Hausaufgaben (pl.)
    category: 11. Schule
  - text: book
    answer: Buch
    accept: [das Buch]
    note: das Buch
    category: 11. Schule
  - text: exercise book
    answer: Heft
    accept: [das Heft, das Schulheft, das Übungsheft]
    note: das Heft
    category: 11. Schule
  - text: pen
    answer: Kugelschreiber
    accept: [der Kugelschreiber, der Kuli, der Stift, der Füller]
    note: der Kugelschreiber
    category: 11. Schule
  - text: pencil
    answer: Bleistift
    accept: [der Bleistift]
    note: der Bleistift
    category: 11. Schule
  - text: eraser
    answer: Radiergummi
    accept: [der Radiergummi, der Radierer]
    note: der Radiergummi
    category: 11. Schule
  - text: ruler (for measuring)
    answer: Lineal
    accept: [das Lineal]
    note: das Lineal
    category: 11. Schule
  - text: schoolbag
    answer: Schultasche
    accept: [die Schultasche, der Schulranzen, der Ranzen, der Tornister]
    note: die Schultasche
    category: 11. Schule
  - text: blackboard
    answer: Tafel
    accept: [die Tafel, die Wandtafel, die Schultafel]
    note: die Tafel
    category: 11. Schule
  - text: question
    answer: Frage
    accept: [die Frage]
    note: die Frage
    category: 11. Schule
  - text: answer
    answer: Antwort
    accept: [die Antwort]
    note: die Antwort
    category: 11. Schule
  - text: exam
    answer: Prüfung
    accept: [die Prüfung, das Examen, die Klausur]
    note: die Prüfung
    category: 11. Schule
  - text: word
    answer: Wort
    accept: [das Wort]
    note: das Wort
    category: 11. Schule
  - text: page
    answer: Seite
    accept: [die Seite]
    note: die Seite
    category: 11. Schule
  - text: dictionary
    answer: Wörterbuch
    accept: [das Wörterbuch]
    note: das Wörterbuch
    category: 11. Schule
  - text: food
    answer: Essen
    accept: [das Essen, die Nahrung, die Lebensmittel, die Nahrungsmittel]
    note: das Essen
    category: 12. Essen
  - text: bread
    answer: Brot
    accept: [das Brot]
    note: das Brot
    category: 12. Essen
  - text: butter
    answer: Butter
    accept: [die Butter]
    note: die Butter
    category: 12. Essen
  - text: cheese
    answer: Käse
    accept: [der Käse]
    note: der Käse
    category: 12. Essen
  - text: egg
    answer: Ei
    accept: [das Ei]
    note: das Ei
    category: 12. Essen
  - text: meat
    answer: Fleisch
    accept: [das Fleisch]
    note: das Fleisch
    category: 12. Essen
  - text: chicken
    answer: Hähnchen
    accept: [das Hähnchen, das Huhn, das Hühnchen, das Hendl, das Poulet, das Hühnerfleisch]
    note: das Hähnchen
    category: 12. Essen
  - text: fish
    answer: Fisch
    accept: [der Fisch]
    note: der Fisch
    category: 12. Essen
  - text: rice
    answer: Reis
    accept: [der Reis]
    note: der Reis
    category: 12. Essen
  - text: pasta
    answer: Nudeln
    accept: [die Nudeln, die Pasta, die Teigwaren]
    note: die Nudeln (pl.)
    category: 12. Essen
  - text: soup
    answer: Suppe
    accept: [die Suppe]
    note: die Suppe
    category: 12. Essen
  - text: salad
    answer: Salat
    accept: [der Salat]
    note: der Salat
    category: 12. Essen
  - text: sugar
    answer: Zucker
    accept: [der Zucker]
    note: der Zucker
    category: 12. Essen
  - text: salt
    answer: Salz
    accept: [das Salz]
    note: das Salz
    category: 12. Essen
  - text: pepper (spice)
    answer: Pfeffer
    accept: [der Pfeffer]
    note: der Pfeffer
    category: 12. Essen
  - text: oil
    answer: Öl
    accept: [das Öl]
    note: das Öl
    category: 12. Essen
  - text: flour
    answer: Mehl
    accept: [das Mehl]
    note: das Mehl
    category: 12. Essen
  - text: cake
    answer: Kuchen
    accept: [der Kuchen, die Torte]
    note: der Kuchen
    category: 12. Essen
  - text: chocolate
    answer: Schokolade
    accept: [die Schokolade]
    note: die Schokolade
    category: 12. Essen
  - text: ice cream
    answer: Eis
    accept: [das Eis, die Eiscreme, das Speiseeis, die Glace]
    note: das Eis
    category: 12. Essen
  - text: water
    answer: Wasser
    accept: [das Wasser]
    note: das Wasser
    category: 13. Mahlzeiten und Getränke
  - text: milk
    answer: Milch
    accept: [die Milch]
    note: die Milch
    category: 13. Mahlzeiten und Getränke
  - text: coffee
    answer: Kaffee
    accept: [der Kaffee]
    note: der Kaffee
    category: 13. Mahlzeiten und Getränke
  - text: tea
    answer: Tee
    accept: [der Tee]
    note: der Tee
    category: 13. Mahlzeiten und Getränke
  - text: juice
    answer: Saft
    accept: [der Saft]
    note: der Saft
    category: 13. Mahlzeiten und Getränke
  - text: breakfast
    answer: Frühstück
    accept: [das Frühstück]
    note: das Frühstück
    category: 13. Mahlzeiten und Getränke
  - text: lunch
    answer: Mittagessen
    accept: [das Mittagessen]
    note: das Mittagessen
    category: 13. Mahlzeiten und Getränke
  - text: dinner
    answer: Abendessen
    accept: [das Abendessen, das Abendbrot, das Nachtessen, das Nachtmahl]
    note: das Abendessen
    category: 13. Mahlzeiten und Getränke
  - text: restaurant
    answer: Restaurant
    accept: [das Restaurant, die Gaststätte]
    note: das Restaurant
    category: 13. Mahlzeiten und Getränke
  - text: menu
    answer: Speisekarte
    accept: [die Speisekarte, die Karte, die Menükarte]
    note: die Speisekarte
    category: 13. Mahlzeiten und Getränke
  - text: bill (in a restaurant)
    answer: Rechnung
    accept: [die Rechnung]
    note: die Rechnung
    category: 13. Mahlzeiten und Getränke
  - text: waiter
    answer: Kellner
    accept: [der Kellner, der Ober, die Bedienung]
    note: der Kellner
    category: 13. Mahlzeiten und Getränke
  - text: plate
    answer: Teller
    accept: [der Teller]
    note: der Teller
    category: 13. Mahlzeiten und Getränke
  - text: glass (for drinking)
    answer: Glas
    accept: [das Glas, das Trinkglas]
    note: das Glas
    category: 13. Mahlzeiten und Getränke
  - text: cup
    answer: Tasse
    accept: [die Tasse, der Becher]
    note: die Tasse
    category: 13. Mahlzeiten und Getränke
  - text: bottle
    answer: Flasche
    accept: [die Flasche]
    note: die Flasche
    category: 13. Mahlzeiten und Getränke
  - text: knife
    answer: Messer
    accept: [das Messer]
    note: das Messer
    category: 13. Mahlzeiten und Getränke
  - text: fork
    answer: Gabel
    accept: [die Gabel]
    note: die Gabel
    category: 13. Mahlzeiten und Getränke
  - text: spoon
    answer: Löffel
    accept: [der Löffel]
    note: der Löffel
    category: 13. Mahlzeiten und Getränke
  - text: sandwich
    answer: Sandwich
    accept: [das Sandwich, belegtes Brot, das belegte Brot, das Butterbrot, die Stulle]
    note: das Sandwich
    category: 13. Mahlzeiten und Getränke
  - text: fruit
    answer: Obst
    accept: [das Obst, die Frucht, die Früchte]
    note: das Obst
    category: 14. Obst und Gemüse
  - text: vegetable
    answer: Gemüse
    accept: [das Gemüse]
    note: das Gemüse
    category: 14. Obst und Gemüse
  - text: apple
    answer: Apfel
    accept: [der Apfel]
    note: der Apfel
    category: 14. Obst und Gemüse
  - text: pear
    answer: Birne
    accept: [die Birne]
    note: die Birne
    category: 14. Obst und Gemüse
  - text: banana
    answer: Banane
    accept: [die Banane]
    note: die Banane
    category: 14. Obst und Gemüse
  - text: strawberry
    answer: Erdbeere
    accept: [die Erdbeere]
    note: die Erdbeere
    category: 14. Obst und Gemüse
  - text: grapes
    answer: Trauben
    accept: [die Trauben, die Weintrauben]
    note: die Trauben (pl.)
    category: 14. Obst und Gemüse
  - text: lemon
    answer: Zitrone
    accept: [die Zitrone]
    note: die Zitrone
    category: 14. Obst und Gemüse
  - text: peach
    answer: Pfirsich
    accept: [der Pfirsich]
    note: der Pfirsich
    category: 14. Obst und Gemüse
  - text: cherry
    answer: Kirsche
    accept: [die Kirsche]
    note: die Kirsche
    category: 14. Obst und Gemüse
  - text: watermelon
    answer: Wassermelone
    accept: [die Wassermelone]
    note: die Wassermelone
    category: 14. Obst und Gemüse
  - text: pineapple
    answer: Ananas
    accept: [die Ananas]
    note: die Ananas
    category: 14. Obst und Gemüse
  - text: potato
    answer: Kartoffel
    accept: [die Kartoffel, der Erdapfel]
    note: die Kartoffel
    category: 14. Obst und Gemüse
  - text: tomato
    answer: Tomate
    accept: [die Tomate, der Paradeiser]
    note: die Tomate
    category: 14. Obst und Gemüse
  - text: carrot
    answer: Karotte
    accept: [die Karotte, die Möhre, die Mohrrübe, das Rüebli]
    note: die Karotte
    category: 14. Obst und Gemüse
  - text: onion
    answer: Zwiebel
    accept: [die Zwiebel]
    note: die Zwiebel
    category: 14. Obst und Gemüse
  - text: garlic
    answer: Knoblauch
    accept: [der Knoblauch]
    note: der Knoblauch
    category: 14. Obst und Gemüse
  - text: cucumber
    answer: Gurke
    accept: [die Gurke, die Salatgurke]
    note: die Gurke
    category: 14. Obst und Gemüse
  - text: beans
    answer: Bohnen
    accept: [die Bohnen]
    note: die Bohnen (pl.)
    category: 14. Obst und Gemüse
  - text: lettuce
    answer: Kopfsalat
    accept: [der Kopfsalat, der Salat, der Blattsalat, grüner Salat]
    note: der Kopfsalat
    category: 14. Obst und Gemüse
  - text: good
    answer: gut
    category: 15. Die häufigsten Adjektive
  - text: bad
    answer: schlecht
    accept: [schlimm]
    category: 15. Die häufigsten Adjektive
  - text: big
    answer: groß
    category: 15. Die häufigsten Adjektive
  - text: small
    answer: klein
    category: 15. Die häufigsten Adjektive
  - text: new
    answer: neu
    category: 15. Die häufigsten Adjektive
  - text: old
    answer: alt
    category: 15. Die häufigsten Adjektive
  - text: young
    answer: jung
    category: 15. Die häufigsten Adjektive
  - text: long
    answer: lang
    category: 15. Die häufigsten Adjektive
  - text: short (not long)
    answer: kurz
    category: 15. Die häufigsten Adjektive
  - text: hot
    answer: heiß
    category: 15. Die häufigsten Adjektive
  - text: cold
    answer: kalt
    category: 15. Die häufigsten Adjektive
  - text: easy
    answer: einfach
    accept: [leicht]
    category: 15. Die häufigsten Adjektive
  - text: difficult
    answer: schwierig
    accept: [schwer]
    category: 15. Die häufigsten Adjektive
  - text: beautiful
    answer: schön
    accept: [wunderschön, hübsch]
    category: 15. Die häufigsten Adjektive
  - text: ugly
    answer: hässlich
    category: 15. Die häufigsten Adjektive
  - text: fast
    answer: schnell
    accept: [rasch]
    category: 15. Die häufigsten Adjektive
  - text: slow
    answer: langsam
    category: 15. Die häufigsten Adjektive
  - text: important
    answer: wichtig
    category: 15. Die häufigsten Adjektive
  - text: "true"
    answer: wahr
    accept: [richtig]
    category: 15. Die häufigsten Adjektive
  - text: "false"
    answer: falsch
    accept: [unwahr]
    category: 15. Die häufigsten Adjektive
  - text: who
    answer: wer
    category: 16. Fragewörter und kleine Wörter
  - text: what
    answer: was
    category: 16. Fragewörter und kleine Wörter
  - text: where
    answer: wo
    category: 16. Fragewörter und kleine Wörter
  - text: when
    answer: wann
    category: 16. Fragewörter und kleine Wörter
  - text: why
    answer: warum
    accept: [wieso, weshalb]
    category: 16. Fragewörter und kleine Wörter
  - text: how
    answer: wie
    category: 16. Fragewörter und kleine Wörter
  - text: how much
    answer: wie viel
    category: 16. Fragewörter und kleine Wörter
  - text: which
    answer: welcher
    accept: [welche, welches]
    category: 16. Fragewörter und kleine Wörter
  - text: and
    answer: und
    category: 16. Fragewörter und kleine Wörter
  - text: or
    answer: oder
    category: 16. Fragewörter und kleine Wörter
  - text: but
    answer: aber
    accept: [doch, jedoch, sondern]
    category: 16. Fragewörter und kleine Wörter
  - text: with
    answer: mit
    category: 16. Fragewörter und kleine Wörter
  - text: without
    answer: ohne
    category: 16. Fragewörter und kleine Wörter
  - text: also
    answer: auch
    accept: [ebenfalls]
    category: 16. Fragewörter und kleine Wörter
  - text: very
    answer: sehr
    category: 16. Fragewörter und kleine Wörter
  - text: only
    answer: nur
    accept: [bloß, lediglich]
    category: 16. Fragewörter und kleine Wörter
  - text: everything
    answer: alles
    category: 16. Fragewörter und kleine Wörter
  - text: nothing
    answer: nichts
    category: 16. Fragewörter und kleine Wörter
  - text: something
    answer: etwas
    accept: [irgendetwas, irgendwas]
    category: 16. Fragewörter und kleine Wörter
  - text: someone
    answer: jemand
    accept: [irgendjemand, irgendwer]
    category: 16. Fragewörter und kleine Wörter
  - text: to eat
    answer: essen
    category: 17. Verben des Alltags
  - text: to drink
    answer: trinken
    category: 17. Verben des Alltags
  - text: to sleep
    answer: schlafen
    category: 17. Verben des Alltags
  - text: to wake up
    answer: aufwachen
    accept: [erwachen, wach werden]
    category: 17. Verben des Alltags
  - text: to get up
    answer: aufstehen
    category: 17. Verben des Alltags
  - text: to wash
    answer: waschen
    accept: [sich waschen]
    category: 17. Verben des Alltags
  - text: to get dressed
    answer: sich anziehen
    accept: [anziehen, sich ankleiden]
    category: 17. Verben des Alltags
  - text: to cook
    answer: kochen
    category: 17. Verben des Alltags
  - text: to clean
    answer: putzen
    accept: [sauber machen, saubermachen, reinigen]
    category: 17. Verben des Alltags
  - text: to work
    answer: arbeiten
    category: 17. Verben des Alltags
  - text: to play (a game)
    answer: spielen
    category: 17. Verben des Alltags
  - text: to walk
    answer: zu Fuß gehen
    accept: [gehen, laufen, spazieren, spazieren gehen]
    category: 17. Verben des Alltags
  - text: to run
    answer: laufen
    accept: [rennen]
    category: 17. Verben des Alltags
  - text: to sit down
    answer: sich setzen
    accept: [sich hinsetzen, hinsetzen, setzen, Platz nehmen]
    category: 17. Verben des Alltags
  - text: to open
    answer: öffnen
    accept: [aufmachen]
    category: 17. Verben des Alltags
  - text: to close
    answer: schließen
    accept: [zumachen]
    category: 17. Verben des Alltags
  - text: to begin
    answer: anfangen
    accept: [beginnen]
    category: 17. Verben des Alltags
  - text: to finish
    answer: beenden
    accept: [enden, fertig machen, fertigmachen, abschließen, aufhören]
    category: 17. Verben des Alltags
  - text: to wait
    answer: warten
    category: 17. Verben des Alltags
  - text: to rest
    answer: sich ausruhen
    accept: [ausruhen, ruhen, sich erholen]
    category: 17. Verben des Alltags
  - text: house
    answer: Haus
    accept: [das Haus]
    note: das Haus
    category: 18. Das Zuhause
  - text: flat (apartment)
    answer: Wohnung
    accept: [die Wohnung, das Apartment, das Appartement]
    note: die Wohnung
    category: 18. Das Zuhause
  - text: bedroom
    answer: Schlafzimmer
    accept: [das Schlafzimmer]
    note: das Schlafzimmer
    category: 18. Das Zuhause
  - text: kitchen
    answer: Küche
    accept: [die Küche]
    note: die Küche
    category: 18. Das Zuhause
  - text: bathroom
    answer: Badezimmer
    accept: [das Badezimmer, das Bad]
    note: das Badezimmer
    category: 18. Das Zuhause
  - text: living room
    answer: Wohnzimmer
    accept: [das Wohnzimmer, die Stube]
    note: das Wohnzimmer
    category: 18. Das Zuhause
  - text: garden
    answer: Garten
    accept: [der Garten]
    note: der Garten
    category: 18. Das Zuhause
  - text: door
    answer: Tür
    accept: [die Tür, die Türe]
    note: die Tür
    category: 18. Das Zuhause
  - text: window
    answer: Fenster
    accept: [das Fenster]
    note: das Fenster
    category: 18. Das Zuhause
  - text: wall
    answer: Wand
    accept: [die Wand, die Mauer]
    note: die Wand
    category: 18. Das Zuhause
  - text: floor (of a room)
    answer: Boden
    accept: [der Boden, der Fußboden]
    note: der Boden
    category: 18. Das Zuhause
  - text: roof
    answer: Dach
    accept: [das Dach]
    note: das Dach
    category: 18. Das Zuhause
  - text: stairs
    answer: Treppe
    accept: [die Treppe, die Stiege, die Treppen]
    note: die Treppe
    category: 18. Das Zuhause
  - text: table
    answer: Tisch
    accept: [der Tisch]
    note: der Tisch
    category: 18. Das Zuhause
  - text: chair
    answer: Stuhl
    accept: [der Stuhl]
    note: der Stuhl
    category: 18. Das Zuhause
  - text: bed
    answer: Bett
    accept: [das Bett]
    note: das Bett
    category: 18. Das Zuhause
  - text: sofa
    answer: Sofa
    accept: [das Sofa, die Couch]
    note: das Sofa
    category: 18. Das Zuhause
  - text: lamp
    answer: Lampe
    accept: [die Lampe, die Leuchte]
    note: die Lampe
    category: 18. Das Zuhause
  - text: key
    answer: Schlüssel
    accept: [der Schlüssel]
    note: der Schlüssel
    category: 18. Das Zuhause
  - text: mirror
    answer: Spiegel
    accept: [der Spiegel]
    note: der Spiegel
    category: 18. Das Zuhause
  - text: telephone
    answer: Telefon
    accept: [das Telefon]
    note: das Telefon
    category: 19. Alltagsgegenstände
  - text: computer
    answer: Computer
    accept: [der Computer, der Rechner]
    note: der Computer
    category: 19. Alltagsgegenstände
  - text: television
    answer: Fernseher
    accept: [der Fernseher, das Fernsehen, das Fernsehgerät]
    note: der Fernseher
    category: 19. Alltagsgegenstände
  - text: fridge
    answer: Kühlschrank
    accept: [der Kühlschrank]
    note: der Kühlschrank
    category: 19. Alltagsgegenstände
  - text: oven
    answer: Backofen
    accept: [der Backofen, der Ofen, das Backrohr]
    note: der Backofen
    category: 19. Alltagsgegenstände
  - text: shower
    answer: Dusche
    accept: [die Dusche]
    note: die Dusche
    category: 19. Alltagsgegenstände
  - text: soap
    answer: Seife
    accept: [die Seife]
    note: die Seife
    category: 19. Alltagsgegenstände
  - text: towel
    answer: Handtuch
    accept: [das Handtuch]
    note: das Handtuch
    category: 19. Alltagsgegenstände
  - text: toothbrush
    answer: Zahnbürste
    accept: [die Zahnbürste]
    note: die Zahnbürste
    category: 19. Alltagsgegenstände
  - text: blanket
    answer: Decke
    accept: [die Decke, die Wolldecke, die Bettdecke]
    note: die Decke
    category: 19. Alltagsgegenstände
  - text: pillow
    answer: Kissen
    accept: [das Kissen, das Kopfkissen, der Polster]
    note: das Kissen
    category: 19. Alltagsgegenstände
  - text: box
    answer: Schachtel
    accept: [die Schachtel, die Kiste, der Karton, die Box, der Kasten]
    note: die Schachtel
    category: 19. Alltagsgegenstände
  - text: paper
    answer: Papier
    accept: [das Papier]
    note: das Papier
    category: 19. Alltagsgegenstände
  - text: scissors
    answer: Schere
    accept: [die Schere]
    note: die Schere
    category: 19. Alltagsgegenstände
  - text: umbrella
    answer: Regenschirm
    accept: [der Regenschirm, der Schirm]
    note: der Regenschirm
    category: 19. Alltagsgegenstände
  - text: glasses (spectacles)
    answer: Brille
    accept: [die Brille]
    note: die Brille
    category: 19. Alltagsgegenstände
  - text: clock
    answer: Uhr
    accept: [die Uhr, die Wanduhr]
    note: die Uhr
    category: 19. Alltagsgegenstände
  - text: gift
    answer: Geschenk
    accept: [das Geschenk]
    note: das Geschenk
    category: 19. Alltagsgegenstände
  - text: photo
    answer: Foto
    accept: [das Foto, die Fotografie, das Bild]
    note: das Foto
    category: 19. Alltagsgegenstände
  - text: newspaper
    answer: Zeitung
    accept: [die Zeitung]
    note: die Zeitung
    category: 19. Alltagsgegenstände
  - text: clothes
    answer: Kleidung
    accept: [die Kleidung, die Kleider, die Klamotten, die Bekleidung]
    note: die Kleidung
    category: 20. Kleidung
  - text: shirt
    answer: Hemd
    accept: [das Hemd]
    note: das Hemd
    category: 20. Kleidung
  - text: T-shirt
    answer: T-Shirt
    accept: [das T-Shirt, das Shirt]
    note: das T-Shirt
    category: 20. Kleidung
  - text: trousers
    answer: Hose
    accept: [die Hose, die Hosen]
    note: die Hose
    category: 20. Kleidung
  - text: skirt
    answer: Rock
    accept: [der Rock]
    note: der Rock
    category: 20. Kleidung
  - text: dress
    answer: Kleid
    accept: [das Kleid]
    note: das Kleid
    category: 20. Kleidung
  - text: coat
    answer: Mantel
    accept: [der Mantel]
    note: der Mantel
    category: 20. Kleidung
  - text: jacket
    answer: Jacke
    accept: [die Jacke, das Jackett]
    note: die Jacke
    category: 20. Kleidung
  - text: jumper
    answer: Pullover
    accept: [der Pullover, der Pulli]
    note: der Pullover
    category: 20. Kleidung
  - text: shoe
    answer: Schuh
    accept: [der Schuh]
    note: der Schuh
    category: 20. Kleidung
  - text: sock
    answer: Socke
    accept: [die Socke, der Socken]
    note: die Socke
    category: 20. Kleidung
  - text: boot
    answer: Stiefel
    accept: [der Stiefel]
    note: der Stiefel
    category: 20. Kleidung
  - text: hat
    answer: Hut
    accept: [der Hut, die Mütze]
    note: der Hut
    category: 20. Kleidung
  - text: scarf
    answer: Schal
    accept: [der Schal, das Halstuch]
    note: der Schal
    category: 20. Kleidung
  - text: glove
    answer: Handschuh
    accept: [der Handschuh]
    note: der Handschuh
    category: 20. Kleidung
  - text: belt
    answer: Gürtel
    accept: [der Gürtel]
    note: der Gürtel
    category: 20. Kleidung
  - text: pocket
    answer: Tasche
    accept: [die Tasche, die Hosentasche]
    note: die Tasche
    category: 20. Kleidung
  - text: button
    answer: Knopf
    accept: [der Knopf]
    note: der Knopf
    category: 20. Kleidung
  - text: pyjamas
    answer: Schlafanzug
    accept: [der Schlafanzug, der Pyjama]
    note: der Schlafanzug
    category: 20. Kleidung
  - text: ring (jewellery)
    answer: Ring
    accept: [der Ring]
    note: der Ring
    category: 20. Kleidung
  - text: to read
    answer: lesen
    category: 21. Verben des Lernens
  - text: to write
    answer: schreiben
    category: 21. Verben des Lernens
  - text: to listen
    answer: zuhören
    accept: [hören, anhören]
    category: 21. Verben des Lernens
  - text: to look at
    answer: ansehen
    accept: [anschauen, angucken, betrachten, sich ansehen, sich anschauen, schauen]
    category: 21. Verben des Lernens
  - text: to learn
    answer: lernen
    category: 21. Verben des Lernens
  - text: to teach
    answer: unterrichten
    accept: [lehren, beibringen]
    category: 21. Verben des Lernens
  - text: to understand
    answer: verstehen
    accept: [begreifen]
    category: 21. Verben des Lernens
  - text: to ask (a question)
    answer: fragen
    accept: [eine Frage stellen]
    category: 21. Verben des Lernens
  - text: to reply
    answer: antworten
    accept: [beantworten, erwidern]
    category: 21. Verben des Lernens
  - text: to repeat
    answer: wiederholen
    category: 21. Verben des Lernens
  - text: to explain
    answer: erklären
    accept: [erläutern]
    category: 21. Verben des Lernens
  - text: to remember
    answer: sich erinnern
    accept: [erinnern, sich merken]
    category: 21. Verben des Lernens
  - text: to forget
    answer: vergessen
    category: 21. Verben des Lernens
  - text: to count
    answer: zählen
    category: 21. Verben des Lernens
  - text: to draw
    answer: zeichnen
    accept: [malen]
    category: 21. Verben des Lernens
  - text: to translate
    answer: übersetzen
    category: 21. Verben des Lernens
  - text: to help
    answer: helfen
    category: 21. Verben des Lernens
  - text: to choose
    answer: wählen
    accept: [auswählen, aussuchen]
    category: 21. Verben des Lernens
  - text: to show
    answer: zeigen
    category: 21. Verben des Lernens
  - text: to study
    answer: studieren
    accept: [lernen]
    category: 21. Verben des Lernens
  - text: city
    answer: Stadt
    accept: [die Stadt, die Großstadt]
    note: die Stadt
    category: 22. In der Stadt
  - text: village
    answer: Dorf
    accept: [das Dorf]
    note: das Dorf
    category: 22. In der Stadt
  - text: street
    answer: Straße
    accept: [die Straße]
    note: die Straße
    category: 22. In der Stadt
  - text: shop
    answer: Geschäft
    accept: [das Geschäft, der Laden]
    note: das Geschäft
    category: 22. In der Stadt
  - text: market
    answer: Markt
    accept: [der Markt]
    note: der Markt
    category: 22. In der Stadt
  - text: supermarket
    answer: Supermarkt
    accept: [der Supermarkt]
    note: der Supermarkt
    category: 22. In der Stadt
  - text: bakery
    answer: Bäckerei
    accept: [die Bäckerei]
    note: die Bäckerei
    category: 22. In der Stadt
  - text: bank
    answer: Bank
    accept: [die Bank]
    note: die Bank
    category: 22. In der Stadt
  - text: post office
    answer: Post
    accept: [die Post, das Postamt, die Postfiliale]
    note: die Post
    category: 22. In der Stadt
  - text: library
    answer: Bibliothek
    accept: [die Bibliothek, die Bücherei]
    note: die Bibliothek
    category: 22. In der Stadt
  - text: hospital
    answer: Krankenhaus
    accept: [das Krankenhaus, das Spital, die Klinik]
    note: das Krankenhaus
    category: 22. In der Stadt
  - text: pharmacy
    answer: Apotheke
    accept: [die Apotheke]
    note: die Apotheke
    category: 22. In der Stadt
  - text: museum
    answer: Museum
    accept: [das Museum]
    note: das Museum
    category: 22. In der Stadt
  - text: cinema
    answer: Kino
    accept: [das Kino]
    note: das Kino
    category: 22. In der Stadt
  - text: park
    answer: Park
    accept: [der Park]
    note: der Park
    category: 22. In der Stadt
  - text: bridge
    answer: Brücke
    accept: [die Brücke]
    note: die Brücke
    category: 22. In der Stadt
  - text: church
    answer: Kirche
    accept: [die Kirche]
    note: die Kirche
    category: 22. In der Stadt
  - text: mosque
    answer: Moschee
    accept: [die Moschee]
    note: die Moschee
    category: 22. In der Stadt
  - text: hotel
    answer: Hotel
    accept: [das Hotel]
    note: das Hotel
    category: 22. In der Stadt
  - text: police
    answer: Polizei
    accept: [die Polizei]
    note: die Polizei
    category: 22. In der Stadt
  - text: car
    answer: Auto
    accept: [das Auto, der Wagen]
    note: das Auto
    category: 23. Reisen
  - text: bus
    answer: Bus
    accept: [der Bus, der Autobus, der Omnibus]
    note: der Bus
    category: 23. Reisen
  - text: train
    answer: Zug
    accept: [der Zug, die Bahn]
    note: der Zug
    category: 23. Reisen
  - text: plane
    answer: Flugzeug
    accept: [das Flugzeug, der Flieger]
    note: das Flugzeug
    category: 23. Reisen
  - text: boat
    answer: Boot
    accept: [das Boot, das Schiff]
    note: das Boot
    category: 23. Reisen
  - text: bicycle
    answer: Fahrrad
    accept: [das Fahrrad, das Rad, das Velo]
    note: das Fahrrad
    category: 23. Reisen
  - text: taxi
    answer: Taxi
    accept: [das Taxi]
    note: das Taxi
    category: 23. Reisen
  - text: station
    answer: Bahnhof
    accept: [der Bahnhof, die Station]
    note: der Bahnhof
    category: 23. Reisen
  - text: airport
    answer: Flughafen
    accept: [der Flughafen]
    note: der Flughafen
    category: 23. Reisen
  - text: ticket
    answer: Fahrkarte
    accept: [die Fahrkarte, das Ticket, der Fahrschein, die Karte, das Billett]
    note: die Fahrkarte
    category: 23. Reisen
  - text: passport
    answer: Reisepass
    accept: [der Reisepass, der Pass]
    note: der Reisepass
    category: 23. Reisen
  - text: suitcase
    answer: Koffer
    accept: [der Koffer]
    note: der Koffer
    category: 23. Reisen
  - text: map
    answer: Landkarte
    accept: [die Landkarte, die Karte, der Stadtplan]
    note: die Landkarte
    category: 23. Reisen
  - text: journey
    answer: Reise
    accept: [die Reise, die Fahrt]
    note: die Reise
    category: 23. Reisen
  - text: holidays
    answer: Ferien
    accept: [die Ferien, der Urlaub]
    note: die Ferien (pl.)
    category: 23. Reisen
  - text: country
    answer: Land
    accept: [das Land, der Staat]
    note: das Land
    category: 23. Reisen
  - text: beach
    answer: Strand
    accept: [der Strand]
    note: der Strand
    category: 23. Reisen
  - text: traffic lights
    answer: Ampel
    accept: [die Ampel, die Verkehrsampel, die Ampeln]
    note: die Ampel
    category: 23. Reisen
  - text: border
    answer: Grenze
    accept: [die Grenze]
    note: die Grenze
    category: 23. Reisen
  - text: tourist (male)
    answer: Tourist
    accept: [der Tourist]
    note: der Tourist
    category: 23. Reisen
  - text: here
    answer: hier
    category: 24. Wo und wann
  - text: there
    answer: dort
    accept: [da]
    category: 24. Wo und wann
  - text: left (side)
    answer: links
    category: 24. Wo und wann
  - text: right (side)
    answer: rechts
    category: 24. Wo und wann
  - text: straight ahead
    answer: geradeaus
    category: 24. Wo und wann
  - text: near
    answer: nah
    accept: [nahe, in der Nähe]
    category: 24. Wo und wann
  - text: far
    answer: weit
    accept: [fern, weit weg, weit entfernt]
    category: 24. Wo und wann
  - text: under
    answer: unter
    category: 24. Wo und wann
  - text: behind
    answer: hinter
    category: 24. Wo und wann
  - text: between
    answer: zwischen
    category: 24. Wo und wann
  - text: inside
    answer: drinnen
    accept: [innen, drin, innerhalb]
    category: 24. Wo und wann
  - text: outside
    answer: draußen
    accept: [außen, außerhalb]
    category: 24. Wo und wann
  - text: north
    answer: Norden
    accept: [der Norden, Nord]
    note: der Norden
    category: 24. Wo und wann
  - text: south
    answer: Süden
    accept: [der Süden, Süd]
    note: der Süden
    category: 24. Wo und wann
  - text: east
    answer: Osten
    accept: [der Osten, Ost]
    note: der Osten
    category: 24. Wo und wann
  - text: west
    answer: Westen
    accept: [der Westen, West]
    note: der Westen
    category: 24. Wo und wann
  - text: now
    answer: jetzt
    accept: [nun]
    category: 24. Wo und wann
  - text: always
    answer: immer
    accept: [stets]
    category: 24. Wo und wann
  - text: never
    answer: nie
    accept: [niemals]
    category: 24. Wo und wann
  - text: often
    answer: oft
    accept: [häufig, oftmals]
    category: 24. Wo und wann
  - text: sun
    answer: Sonne
    accept: [die Sonne]
    note: die Sonne
    category: 25. Wetter und Natur
  - text: moon
    answer: Mond
    accept: [der Mond]
    note: der Mond
    category: 25. Wetter und Natur
  - text: star
    answer: Stern
    accept: [der Stern]
    note: der Stern
    category: 25. Wetter und Natur
  - text: sky
    answer: Himmel
    accept: [der Himmel]
    note: der Himmel
    category: 25. Wetter und Natur
  - text: cloud
    answer: Wolke
    accept: [die Wolke]
    note: die Wolke
    category: 25. Wetter und Natur
  - text: rain
    answer: Regen
    accept: [der Regen]
    note: der Regen
    category: 25. Wetter und Natur
  - text: snow
    answer: Schnee
    accept: [der Schnee]
    note: der Schnee
    category: 25. Wetter und Natur
  - text: wind
    answer: Wind
    accept: [der Wind]
    note: der Wind
    category: 25. Wetter und Natur
  - text: storm
    answer: Sturm
    accept: [der Sturm, das Unwetter, das Gewitter]
    note: der Sturm
    category: 25. Wetter und Natur
  - text: fog
    answer: Nebel
    accept: [der Nebel]
    note: der Nebel
    category: 25. Wetter und Natur
  - text: fire
    answer: Feuer
    accept: [das Feuer, der Brand]
    note: das Feuer
    category: 25. Wetter und Natur
  - text: air
    answer: Luft
    accept: [die Luft]
    note: die Luft
    category: 25. Wetter und Natur
  - text: sea
    answer: Meer
    accept: [das Meer, die See]
    note: das Meer
    category: 25. Wetter und Natur
  - text: river
    answer: Fluss
    accept: [der Fluss]
    note: der Fluss
    category: 25. Wetter und Natur
  - text: lake
    answer: See
    accept: [der See]
    note: der See
    category: 25. Wetter und Natur
  - text: mountain
    answer: Berg
    accept: [der Berg]
    note: der Berg
    category: 25. Wetter und Natur
  - text: forest
    answer: Wald
    accept: [der Wald]
    note: der Wald
    category: 25. Wetter und Natur
  - text: tree
    answer: Baum
    accept: [der Baum]
    note: der Baum
    category: 25. Wetter und Natur
  - text: flower
    answer: Blume
    accept: [die Blume]
    note: die Blume
    category: 25. Wetter und Natur
  - text: world
    answer: Welt
    accept: [die Welt]
    note: die Welt
    category: 25. Wetter und Natur
  - text: animal
    answer: Tier
    accept: [das Tier]
    note: das Tier
    category: 26. Tiere
  - text: dog
    answer: Hund
    accept: [der Hund]
    note: der Hund
    category: 26. Tiere
  - text: cat
    answer: Katze
    accept: [die Katze]
    note: die Katze
    category: 26. Tiere
  - text: bird
    answer: Vogel
    accept: [der Vogel]
    note: der Vogel
    category: 26. Tiere
  - text: horse
    answer: Pferd
    accept: [das Pferd]
    note: das Pferd
    category: 26. Tiere
  - text: cow
    answer: Kuh
    accept: [die Kuh]
    note: die Kuh
    category: 26. Tiere
  - text: sheep
    answer: Schaf
    accept: [das Schaf]
    note: das Schaf
    category: 26. Tiere
  - text: goat
    answer: Ziege
    accept: [die Ziege, die Geiß]
    note: die Ziege
    category: 26. Tiere
  - text: pig
    answer: Schwein
    accept: [das Schwein]
    note: das Schwein
    category: 26. Tiere
  - text: rabbit
    answer: Kaninchen
    accept: [das Kaninchen, der Hase]
    note: das Kaninchen
    category: 26. Tiere
  - text: mouse
    answer: Maus
    accept: [die Maus]
    note: die Maus
    category: 26. Tiere
  - text: duck
    answer: Ente
    accept: [die Ente]
    note: die Ente
    category: 26. Tiere
  - text: donkey
    answer: Esel
    accept: [der Esel]
    note: der Esel
    category: 26. Tiere
  - text: camel
    answer: Kamel
    accept: [das Kamel]
    note: das Kamel
    category: 26. Tiere
  - text: lion
    answer: Löwe
    accept: [der Löwe]
    note: der Löwe
    category: 26. Tiere
  - text: elephant
    answer: Elefant
    accept: [der Elefant]
    note: der Elefant
    category: 26. Tiere
  - text: bear
    answer: Bär
    accept: [der Bär]
    note: der Bär
    category: 26. Tiere
  - text: wolf
    answer: Wolf
    accept: [der Wolf]
    note: der Wolf
    category: 26. Tiere
  - text: bee
    answer: Biene
    accept: [die Biene]
    note: die Biene
    category: 26. Tiere
  - text: spider
    answer: Spinne
    accept: [die Spinne]
    note: die Spinne
    category: 26. Tiere
  - text: happy
    answer: glücklich
    accept: [froh, fröhlich]
    category: 27. Gefühle und Gesundheit
  - text: sad
    answer: traurig
    category: 27. Gefühle und Gesundheit
  - text: tired
    answer: müde
    category: 27. Gefühle und Gesundheit
  - text: angry
    answer: wütend
    accept: [böse, zornig, sauer, verärgert]
    category: 27. Gefühle und Gesundheit
  - text: ill
    answer: krank
    category: 27. Gefühle und Gesundheit
  - text: strong
    answer: stark
    accept: [kräftig]
    category: 27. Gefühle und Gesundheit
  - text: weak
    answer: schwach
    category: 27. Gefühle und Gesundheit
  - text: kind
    answer: nett
    accept: [freundlich, lieb, gütig]
    category: 27. Gefühle und Gesundheit
  - text: intelligent
    answer: intelligent
    accept: [klug, schlau, gescheit]
    category: 27. Gefühle und Gesundheit
  - text: shy
    answer: schüchtern
    accept: [scheu]
    category: 27. Gefühle und Gesundheit
  - text: fear
    answer: Angst
    accept: [die Angst, die Furcht]
    note: die Angst
    category: 27. Gefühle und Gesundheit
  - text: hunger
    answer: Hunger
    accept: [der Hunger]
    note: der Hunger
    category: 27. Gefühle und Gesundheit
  - text: thirst
    answer: Durst
    accept: [der Durst]
    note: der Durst
    category: 27. Gefühle und Gesundheit
  - text: pain
    answer: Schmerz
    accept: [der Schmerz, die Schmerzen]
    note: der Schmerz
    category: 27. Gefühle und Gesundheit
  - text: fever
    answer: Fieber
    accept: [das Fieber]
    note: das Fieber
    category: 27. Gefühle und Gesundheit
  - text: health
    answer: Gesundheit
    accept: [die Gesundheit]
    note: die Gesundheit
    category: 27. Gefühle und Gesundheit
  - text: medicine (a remedy)
    answer: Medikament
    accept: [das Medikament, die Medizin, die Arznei, das Arzneimittel]
    note: das Medikament
    category: 27. Gefühle und Gesundheit
  - text: doctor (male)
    answer: Arzt
    accept: [der Arzt, der Doktor]
    note: der Arzt
    category: 27. Gefühle und Gesundheit
  - text: to laugh
    answer: lachen
    category: 27. Gefühle und Gesundheit
  - text: to cry
    answer: weinen
    category: 27. Gefühle und Gesundheit
  - text: job
    answer: Arbeit
    accept: [die Arbeit, der Job, der Beruf, die Stelle, die Arbeitsstelle]
    note: die Arbeit
    category: 28. Arbeit und Geld
  - text: office
    answer: Büro
    accept: [das Büro]
    note: das Büro
    category: 28. Arbeit und Geld
  - text: money
    answer: Geld
    accept: [das Geld]
    note: das Geld
    category: 28. Arbeit und Geld
  - text: price
    answer: Preis
    accept: [der Preis]
    note: der Preis
    category: 28. Arbeit und Geld
  - text: wallet
    answer: Brieftasche
    accept: [die Brieftasche, der Geldbeutel, das Portemonnaie, das Portmonee, die Geldbörse]
    note: die Brieftasche
    category: 28. Arbeit und Geld
  - text: boss (male)
    answer: Chef
    accept: [der Chef, der Boss, der Vorgesetzte]
    note: der Chef
    category: 28. Arbeit und Geld
  - text: customer (male)
    answer: Kunde
    accept: [der Kunde]
    note: der Kunde
    category: 28. Arbeit und Geld
  - text: nurse (female)
    answer: Krankenschwester
    accept: [die Krankenschwester, die Krankenpflegerin, die Pflegerin, die Pflegefachfrau]
    note: die Krankenschwester
    category: 28. Arbeit und Geld
  - text: farmer (male)
    answer: Bauer
    accept: [der Bauer, der Landwirt]
    note: der Bauer
    category: 28. Arbeit und Geld
  - text: driver (male)
    answer: Fahrer
    accept: [der Fahrer]
    note: der Fahrer
    category: 28. Arbeit und Geld
  - text: engineer (male)
    answer: Ingenieur
    accept: [der Ingenieur]
    note: der Ingenieur
    category: 28. Arbeit und Geld
  - text: lawyer (male)
    answer: Anwalt
    accept: [der Anwalt, der Rechtsanwalt]
    note: der Anwalt
    category: 28. Arbeit und Geld
  - text: to buy
    answer: kaufen
    category: 28. Arbeit und Geld
  - text: to sell
    answer: verkaufen
    category: 28. Arbeit und Geld
  - text: to pay
    answer: bezahlen
    accept: [zahlen]
    category: 28. Arbeit und Geld
  - text: to cost
    answer: kosten
    category: 28. Arbeit und Geld
  - text: expensive
    answer: teuer
    category: 28. Arbeit und Geld
  - text: cheap
    answer: billig
    accept: [günstig, preiswert]
    category: 28. Arbeit und Geld
  - text: rich
    answer: reich
    accept: [wohlhabend]
    category: 28. Arbeit und Geld
  - text: poor
    answer: arm
    accept: [mittellos]
    category: 28. Arbeit und Geld
  - text: sport
    answer: Sport
    accept: [der Sport, die Sportart]
    note: der Sport
    category: 29. Freizeit
  - text: football
    answer: Fußball
    accept: [der Fußball]
    note: der Fußball
    category: 29. Freizeit
  - text: ball
    answer: Ball
    accept: [der Ball]
    note: der Ball
    category: 29. Freizeit
  - text: team
    answer: Mannschaft
    accept: [die Mannschaft, das Team]
    note: die Mannschaft
    category: 29. Freizeit
  - text: toy
    answer: Spielzeug
    accept: [das Spielzeug]
    note: das Spielzeug
    category: 29. Freizeit
  - text: music
    answer: Musik
    accept: [die Musik]
    note: die Musik
    category: 29. Freizeit
  - text: song
    answer: Lied
    accept: [das Lied, der Song]
    note: das Lied
    category: 29. Freizeit
  - text: film
    answer: Film
    accept: [der Film]
    note: der Film
    category: 29. Freizeit
  - text: party
    answer: Party
    accept: [die Party, die Feier, das Fest, die Fete]
    note: die Party
    category: 29. Freizeit
  - text: guitar
    answer: Gitarre
    accept: [die Gitarre]
    note: die Gitarre
    category: 29. Freizeit
  - text: swimming pool
    answer: Schwimmbad
    accept: [das Schwimmbad, das Schwimmbecken, der Pool, der Swimmingpool]
    note: das Schwimmbad
    category: 29. Freizeit
  - text: to sing
    answer: singen
    category: 29. Freizeit
  - text: to dance
    answer: tanzen
    category: 29. Freizeit
  - text: to swim
    answer: schwimmen
    category: 29. Freizeit
  - text: to jump
    answer: springen
    accept: [hüpfen]
    category: 29. Freizeit
  - text: to win
    answer: gewinnen
    accept: [siegen]
    category: 29. Freizeit
  - text: to lose
    answer: verlieren
    category: 29. Freizeit
  - text: to travel
    answer: reisen
    accept: [verreisen]
    category: 29. Freizeit
  - text: to visit
    answer: besuchen
    accept: [besichtigen]
    category: 29. Freizeit
  - text: to invite
    answer: einladen
    category: 29. Freizeit
  - text: to arrive
    answer: ankommen
    accept: [eintreffen]
    category: 30. Weitere Verben und Adjektive
  - text: to go out
    answer: ausgehen
    accept: [hinausgehen, rausgehen]
    category: 30. Weitere Verben und Adjektive
  - text: to go in
    answer: hineingehen
    accept: [reingehen, eintreten, betreten]
    category: 30. Weitere Verben und Adjektive
  - text: to come back
    answer: zurückkommen
    accept: [zurückkehren, wiederkommen]
    category: 30. Weitere Verben und Adjektive
  - text: to stay
    answer: bleiben
    category: 30. Weitere Verben und Adjektive
  - text: to bring
    answer: bringen
    accept: [mitbringen]
    category: 30. Weitere Verben und Adjektive
  - text: to send
    answer: schicken
    accept: [senden, verschicken]
    category: 30. Weitere Verben und Adjektive
  - text: to look for
    answer: suchen
    category: 30. Weitere Verben und Adjektive
  - text: to use
    answer: benutzen
    accept: [verwenden, gebrauchen, nutzen, benützen]
    category: 30. Weitere Verben und Adjektive
  - text: to change
    answer: ändern
    accept: [verändern, wechseln, sich ändern, sich verändern]
    category: 30. Weitere Verben und Adjektive
  - text: to fall
    answer: fallen
    accept: [hinfallen, stürzen]
    category: 30. Weitere Verben und Adjektive
  - text: to believe
    answer: glauben
    category: 30. Weitere Verben und Adjektive
  - text: full
    answer: voll
    category: 30. Weitere Verben und Adjektive
  - text: empty
    answer: leer
    category: 30. Weitere Verben und Adjektive
  - text: dirty
    answer: schmutzig
    accept: [dreckig]
    category: 30. Weitere Verben und Adjektive
  - text: heavy
    answer: schwer
    category: 30. Weitere Verben und Adjektive
  - text: wet
    answer: nass
    category: 30. Weitere Verben und Adjektive
  - text: dry
    answer: trocken
    category: 30. Weitere Verben und Adjektive
  - text: dangerous
    answer: gefährlich
    category: 30. Weitere Verben und Adjektive
  - text: different
    answer: verschieden
    accept: [anders, unterschiedlich]
    category: 30. Weitere Verben und Adjektive

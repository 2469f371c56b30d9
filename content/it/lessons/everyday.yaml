title: "Italian: everyday words"
description: 600 everyday words in Italian, in 30 lessons of 20
language: it
text_language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-checked
questions:
  - text: hello
    answer: ciao
    accept: [salve, buongiorno]
    category: 1. Saluti
  - text: goodbye
    answer: arrivederci
    accept: [ciao, addio, arrivederla]
    category: 1. Saluti
  - text: good morning
    answer: buongiorno
    accept: [buon giorno]
    category: 1. Saluti
  - text: good evening
    answer: buonasera
    accept: [buona sera]
    category: 1. Saluti
  - text: good night
    answer: buonanotte
    accept: [buona notte]
    category: 1. Saluti
  - text: please
    answer: per favore
    accept: [per piacere, per cortesia]
    category: 1. Saluti
  - text: thank you
    answer: grazie
    accept: [ti ringrazio, la ringrazio]
    category: 1. Saluti
  - text: you're welcome
    answer: prego
    accept: [di niente, di nulla, non c'è di che, figurati, si figuri]
    category: 1. Saluti
  - text: sorry
    answer: mi dispiace
    accept: [scusa, scusi, scusami, mi scusi, mi spiace]
    category: 1. Saluti
  - text: excuse me
    answer: scusi
    accept: [mi scusi, scusa, scusami, scusate, permesso]
    category: 1. Saluti
  - text: "yes"
    answer: sì
    category: 1. Saluti
  - text: "no"
    answer: "no"
    category: 1. Saluti
  - text: maybe
    answer: forse
    accept: [può darsi, magari]
    category: 1. Saluti
  - text: welcome
    answer: benvenuto
    accept: [benvenuta, benvenuti, benvenute]
    category: 1. Saluti
  - text: see you soon
    answer: a presto
    accept: [ci vediamo presto]
    category: 1. Saluti
  - text: "how are you?"
    answer: come stai
    accept: [come sta, come va, come state]
    category: 1. Saluti
  - text: my name is
    answer: mi chiamo
    accept: [io mi chiamo, il mio nome è]
    category: 1. Saluti
  - text: I don't understand
    answer: non capisco
    accept: [io non capisco, non ho capito]
    category: 1. Saluti
  - text: good luck
    answer: buona fortuna
    accept: [in bocca al lupo]
    category: 1. Saluti
  - text: congratulations
    answer: congratulazioni
    accept: [complimenti, felicitazioni, auguri]
    category: 1. Saluti
  - text: one
    answer: uno
    accept: [una, un]
    category: 2. Numeri fino a 20
  - text: two
    answer: due
    category: 2. Numeri fino a 20
  - text: three
    answer: tre
    category: 2. Numeri fino a 20
  - text: four
    answer: quattro
    category: 2. Numeri fino a 20
  - text: five
    answer: cinque
    category: 2. Numeri fino a 20
  - text: six
    answer: sei
    category: 2. Numeri fino a 20
  - text: seven
    answer: sette
    category: 2. Numeri fino a 20
  - text: eight
    answer: otto
    category: 2. Numeri fino a 20
  - text: nine
    answer: nove
    category: 2. Numeri fino a 20
  - text: ten
    answer: dieci
    category: 2. Numeri fino a 20
  - text: eleven
    answer: undici
    category: 2. Numeri fino a 20
  - text: twelve
    answer: dodici
    category: 2. Numeri fino a 20
  - text: thirteen
    answer: tredici
    category: 2. Numeri fino a 20
  - text: fourteen
    answer: quattordici
    category: 2. Numeri fino a 20
  - text: fifteen
    answer: quindici
    category: 2. Numeri fino a 20
  - text: sixteen
    answer: sedici
    category: 2. Numeri fino a 20
  - text: seventeen
    answer: diciassette
    category: 2. Numeri fino a 20
  - text: eighteen
    answer: diciotto
    category: 2. Numeri fino a 20
  - text: nineteen
    answer: diciannove
    category: 2. Numeri fino a 20
  - text: twenty
    answer: venti
    category: 2. Numeri fino a 20
  - text: zero
    answer: zero
    category: 3. Numeri più grandi e quantità
  - text: thirty
    answer: trenta
    category: 3. Numeri più grandi e quantità
  - text: forty
    answer: quaranta
    category: 3. Numeri più grandi e quantità
  - text: fifty
    answer: cinquanta
    category: 3. Numeri più grandi e quantità
  - text: sixty
    answer: sessanta
    category: 3. Numeri più grandi e quantità
  - text: seventy
    answer: settanta
    category: 3. Numeri più grandi e quantità
  - text: eighty
    answer: ottanta
    category: 3. Numeri più grandi e quantità
  - text: ninety
    answer: novanta
    category: 3. Numeri più grandi e quantità
  - text: hundred
    answer: cento
    category: 3. Numeri più grandi e quantità
  - text: thousand
    answer: mille
    category: 3. Numeri più grandi e quantità
  - text: million
    answer: milione
    accept: [il milione, un milione]
    note: il milione
    category: 3. Numeri più grandi e quantità
  - text: first
    answer: primo
    accept: [prima]
    category: 3. Numeri più grandi e quantità
  - text: second (2nd)
    answer: secondo
    accept: [seconda]
    category: 3. Numeri più grandi e quantità
  - text: third (3rd)
    answer: terzo
    accept: [terza]
    category: 3. Numeri più grandi e quantità
  - text: last (final)
    answer: ultimo
    accept: [ultima]
    category: 3. Numeri più grandi e quantità
  - text: half
    answer: metà
    accept: [la metà, mezzo, mezza]
    note: la metà
    category: 3. Numeri più grandi e quantità
  - text: a lot
    answer: molto
    accept: [tanto, molta, tanta, molti, molte, tanti, tante, un sacco]
    category: 3. Numeri più grandi e quantità
  - text: a little
    answer: un po'
    accept: [un poco, poco, un pochino]
    category: 3. Numeri più grandi e quantità
  - text: more
    answer: più
    accept: [di più]
    category: 3. Numeri più grandi e quantità
  - text: less
    answer: meno
    accept: [di meno]
    category: 3. Numeri più grandi e quantità
  - text: Monday
    answer: lunedì
    accept: [il lunedì]
    note: il lunedì
    category: 4. I giorni e le ore
  - text: Tuesday
    answer: martedì
    accept: [il martedì]
    note: il martedì
    category: 4. I giorni e le ore
  - text: Wednesday
    answer: mercoledì
    accept: [il mercoledì]
    note: il mercoledì
    category: 4. I giorni e le ore
  - text: Thursday
    answer: giovedì
    accept: [il giovedì]
    note: il giovedì
    category: 4. I giorni e le ore
  - text: Friday
    answer: venerdì
    accept: [il venerdì]
    note: il venerdì
    category: 4. I giorni e le ore
  - text: Saturday
    answer: sabato
    accept: [il sabato]
    note: il sabato
    category: 4. I giorni e le ore
  - text: Sunday
    answer: domenica
    accept: [la domenica]
    note: la domenica
    category: 4. I giorni e le ore
  - text: day
    answer: giorno
    accept: [il giorno, la giornata]
    note: il giorno
    category: 4. I giorni e le ore
  - text: week
    answer: settimana
    accept: [la settimana]
    note: la settimana
    category: 4. I giorni e le ore
  - text: weekend
    answer: fine settimana
    accept: [il fine settimana, il weekend, il week-end, il finesettimana]
    note: il fine settimana
    category: 4. I giorni e le ore
  - text: today
    answer: oggi
    category: 4. I giorni e le ore
  - text: tomorrow
    answer: domani
    category: 4. I giorni e le ore
  - text: yesterday
    answer: ieri
    category: 4. I giorni e le ore
  - text: afternoon
    answer: pomeriggio
    accept: [il pomeriggio]
    note: il pomeriggio
    category: 4. I giorni e le ore
  - text: evening
    answer: sera
    accept: [la sera, la serata]
    note: la sera
    category: 4. I giorni e le ore
  - text: night
    answer: notte
    accept: [la notte, la nottata]
    note: la notte
    category: 4. I giorni e le ore
  - text: hour
    answer: ora
    accept: [l'ora]
    note: l'ora (f.)
    category: 4. I giorni e le ore
  - text: minute
    answer: minuto
    accept: [il minuto]
    note: il minuto
    category: 4. I giorni e le ore
  - text: noon
    answer: mezzogiorno
    accept: [il mezzogiorno, il mezzodì]
    note: il mezzogiorno
    category: 4. I giorni e le ore
  - text: midnight
    answer: mezzanotte
    accept: [la mezzanotte]
    note: la mezzanotte
    category: 4. I giorni e le ore
  - text: January
    answer: gennaio
    category: 5. Mesi e stagioni
  - text: February
    answer: febbraio
    category: 5. Mesi e stagioni
  - text: March
    answer: marzo
    category: 5. Mesi e stagioni
  - text: April
    answer: aprile
    category: 5. Mesi e stagioni
  - text: May
    answer: maggio
    category: 5. Mesi e stagioni
  - text: June
    answer: giugno
    category: 5. Mesi e stagioni
  - text: July
    answer: luglio
    category: 5. Mesi e stagioni
  - text: August
    answer: agosto
    category: 5. Mesi e stagioni
  - text: September
    answer: settembre
    category: 5. Mesi e stagioni
  - text: October
    answer: ottobre
    category: 5. Mesi e stagioni
  - text: November
    answer: novembre
    category: 5. Mesi e stagioni
  - text: December
    answer: dicembre
    category: 5. Mesi e stagioni
  - text: spring (season)
    answer: primavera
    accept: [la primavera]
    note: la primavera
    category: 5. Mesi e stagioni
  - text: summer
    answer: estate
    accept: [l'estate]
    note: l'estate (f.)
    category: 5. Mesi e stagioni
  - text: autumn
    answer: autunno
    accept: [l'autunno]
    note: l'autunno (m.)
    category: 5. Mesi e stagioni
  - text: winter
    answer: inverno
    accept: [l'inverno]
    note: l'inverno (m.)
    category: 5. Mesi e stagioni
  - text: month
    answer: mese
    accept: [il mese]
    note: il mese
    category: 5. Mesi e stagioni
  - text: year
    answer: anno
    accept: [l'anno]
    note: l'anno (m.)
    category: 5. Mesi e stagioni
  - text: birthday
    answer: compleanno
    accept: [il compleanno]
    note: il compleanno
    category: 5. Mesi e stagioni
  - text: date (in a calendar)
    answer: data
    accept: [la data]
    note: la data
    category: 5. Mesi e stagioni
  - text: colour
    answer: colore
    accept: [il colore]
    note: il colore
    category: 6. Colori e forme
  - text: red
    answer: rosso
    accept: [rossa]
    category: 6. Colori e forme
  - text: blue
    answer: blu
    accept: [azzurro, azzurra]
    category: 6. Colori e forme
  - text: green
    answer: verde
    category: 6. Colori e forme
  - text: yellow
    answer: giallo
    accept: [gialla]
    category: 6. Colori e forme
  - text: black
    answer: nero
    accept: [nera]
    category: 6. Colori e forme
  - text: white
    answer: bianco
    accept: [bianca]
    category: 6. Colori e forme
  - text: grey
    answer: grigio
    accept: [grigia]
    category: 6. Colori e forme
  - text: brown
    answer: marrone
    accept: [bruno, bruna, castano, castana]
    category: 6. Colori e forme
  - text: pink
    answer: rosa
    category: 6. Colori e forme
  - text: purple
    answer: viola
    accept: [violetto, violetta, porpora]
    category: 6. Colori e forme
  - text: orange (colour)
    answer: arancione
    accept: [arancio]
    category: 6. Colori e forme
  - text: dark
    answer: scuro
    accept: [scura, buio, buia]
    category: 6. Colori e forme
  - text: circle
    answer: cerchio
    accept: [il cerchio, il circolo]
    note: il cerchio
    category: 6. Colori e forme
  - text: square (shape)
    answer: quadrato
    accept: [il quadrato]
    note: il quadrato
    category: 6. Colori e forme
  - text: triangle
    answer: triangolo
    accept: [il triangolo]
    note: il triangolo
    category: 6. Colori e forme
  - text: rectangle
    answer: rettangolo
    accept: [il rettangolo]
    note: il rettangolo
    category: 6. Colori e forme
  - text: line
    answer: linea
    accept: [la linea, la riga]
    note: la linea
    category: 6. Colori e forme
  - text: shape
    answer: forma
    accept: [la forma, la figura]
    note: la forma
    category: 6. Colori e forme
  - text: size
    answer: dimensione
    accept: [la dimensione, la grandezza, la misura, la taglia, le dimensioni]
    note: la dimensione
    category: 6. Colori e forme
  - text: family
    answer: famiglia
    accept: [la famiglia]
    note: la famiglia
    category: 7. La famiglia
  - text: mother
    answer: madre
    accept: [la madre, la mamma]
    note: la madre
    category: 7. La famiglia
  - text: father
    answer: padre
    accept: [il padre, il papà, il babbo]
    note: il padre
    category: 7. La famiglia
  - text: parents
    answer: genitori
    accept: [i genitori]
    note: i genitori (pl.)
    category: 7. La famiglia
  - text: son
    answer: figlio
    accept: [il figlio]
    note: il figlio
    category: 7. La famiglia
  - text: daughter
    answer: figlia
    accept: [la figlia]
    note: la figlia
    category: 7. La famiglia
  - text: brother
    answer: fratello
    accept: [il fratello]
    note: il fratello
    category: 7. La famiglia
  - text: sister
    answer: sorella
    accept: [la sorella]
    note: la sorella
    category: 7. La famiglia
  - text: grandmother
    answer: nonna
    accept: [la nonna]
    note: la nonna
    category: 7. La famiglia
  - text: grandfather
    answer: nonno
    accept: [il nonno]
    note: il nonno
    category: 7. La famiglia
  - text: uncle
    answer: zio
    accept: [lo zio]
    note: lo zio
    category: 7. La famiglia
  - text: aunt
    answer: zia
    accept: [la zia]
    note: la zia
    category: 7. La famiglia
  - text: cousin (male)
    answer: cugino
    accept: [il cugino]
    note: il cugino
    category: 7. La famiglia
  - text: husband
    answer: marito
    accept: [il marito]
    note: il marito
    category: 7. La famiglia
  - text: wife
    answer: moglie
    accept: [la moglie]
    note: la moglie
    category: 7. La famiglia
  - text: baby
    answer: neonato
    accept: [il neonato, la neonata, il bebè, il bambino, la bambina, il bimbo, la bimba]
    note: il neonato
    category: 7. La famiglia
  - text: child
    answer: bambino
    accept: [il bambino, la bambina, il bimbo, la bimba, il figlio, la figlia]
    note: il bambino
    category: 7. La famiglia
  - text: nephew
    answer: nipote
    accept: [il nipote, il nipote maschio]
    note: il nipote
    category: 7. La famiglia
  - text: niece
    answer: nipote
    accept: [la nipote, nipote femmina]
    note: la nipote
    category: 7. La famiglia
  - text: twin (male)
    answer: gemello
    accept: [il gemello]
    note: il gemello
    category: 7. La famiglia
  - text: man
    answer: uomo
    accept: [l'uomo]
    note: l'uomo (m.)
    category: 8. Le persone
  - text: woman
    answer: donna
    accept: [la donna]
    note: la donna
    category: 8. Le persone
  - text: boy
    answer: ragazzo
    accept: [il ragazzo, il bambino]
    note: il ragazzo
    category: 8. Le persone
  - text: girl
    answer: ragazza
    accept: [la ragazza, la bambina]
    note: la ragazza
    category: 8. Le persone
  - text: friend (male)
    answer: amico
    accept: [l'amico]
    note: l'amico (m.)
    category: 8. Le persone
  - text: neighbour (male)
    answer: vicino
    accept: [il vicino, il vicino di casa]
    note: il vicino
    category: 8. Le persone
  - text: person
    answer: persona
    accept: [la persona]
    note: la persona
    category: 8. Le persone
  - text: people
    answer: gente
    accept: [la gente, le persone]
    note: la gente
    category: 8. Le persone
  - text: adult
    answer: adulto
    accept: [l'adulto, l'adulta]
    note: l'adulto (m.)
    category: 8. Le persone
  - text: name
    answer: nome
    accept: [il nome]
    note: il nome
    category: 8. Le persone
  - text: surname
    answer: cognome
    accept: [il cognome]
    note: il cognome
    category: 8. Le persone
  - text: age
    answer: età
    accept: [l'età]
    note: l'età (f.)
    category: 8. Le persone
  - text: address
    answer: indirizzo
    accept: [l'indirizzo]
    note: l'indirizzo (m.)
    category: 8. Le persone
  - text: guest (male)
    answer: ospite
    accept: [l'ospite, l'invitato]
    note: l'ospite (m.)
    category: 8. Le persone
  - text: I
    answer: io
    category: 8. Le persone
  - text: you (one friend)
    answer: tu
    category: 8. Le persone
  - text: he
    answer: lui
    accept: [egli]
    category: 8. Le persone
  - text: she
    answer: lei
    accept: [ella]
    category: 8. Le persone
  - text: we
    answer: noi
    category: 8. Le persone
  - text: they
    answer: loro
    accept: [essi, esse]
    category: 8. Le persone
  - text: to be
    answer: essere
    accept: [stare]
    category: 9. I verbi più comuni
  - text: to have
    answer: avere
    category: 9. I verbi più comuni
  - text: to do
    answer: fare
    category: 9. I verbi più comuni
  - text: to go
    answer: andare
    category: 9. I verbi più comuni
  - text: to come
    answer: venire
    category: 9. I verbi più comuni
  - text: to want
    answer: volere
    category: 9. I verbi più comuni
  - text: to be able to
    answer: potere
    accept: [riuscire, essere in grado di, essere capace di]
    category: 9. I verbi più comuni
  - text: to have to
    answer: dovere
    category: 9. I verbi più comuni
  - text: to say
    answer: dire
    category: 9. I verbi più comuni
  - text: to see
    answer: vedere
    category: 9. I verbi più comuni
  - text: to know (a fact)
    answer: sapere
    category: 9. I verbi più comuni
  - text: to give
    answer: dare
    category: 9. I verbi più comuni
  - text: to take
    answer: prendere
    category: 9. I verbi più comuni
  - text: to put
    answer: mettere
    accept: [porre]
    category: 9. I verbi più comuni
  - text: to find
    answer: trovare
    category: 9. I verbi più comuni
  - text: to think
    answer: pensare
    category: 9. I verbi più comuni
  - text: to speak
    answer: parlare
    category: 9. I verbi più comuni
  - text: to live (be alive)
    answer: vivere
    category: 9. I verbi più comuni
  - text: to need
    answer: avere bisogno
    accept: [avere bisogno di, aver bisogno, aver bisogno di, necessitare]
    category: 9. I verbi più comuni
  - text: to love
    answer: amare
    accept: [voler bene, volere bene]
    category: 9. I verbi più comuni
  - text: body
    answer: corpo
    accept: [il corpo]
    note: il corpo
    category: 10. Il corpo
  - text: head
    answer: testa
    accept: [la testa, il capo]
    note: la testa
    category: 10. Il corpo
  - text: face
    answer: faccia
    accept: [la faccia, il viso, il volto]
    note: la faccia
    category: 10. Il corpo
  - text: hair
    answer: capelli
    accept: [i capelli, il capello]
    note: i capelli (pl.)
    category: 10. Il corpo
  - text: eye
    answer: occhio
    accept: [l'occhio]
    note: l'occhio (m.)
    category: 10. Il corpo
  - text: ear
    answer: orecchio
    accept: [l'orecchio, l'orecchia]
    note: l'orecchio (m.)
    category: 10. Il corpo
  - text: nose
    answer: naso
    accept: [il naso]
    note: il naso
    category: 10. Il corpo
  - text: mouth
    answer: bocca
    accept: [la bocca]
    note: la bocca
    category: 10. Il corpo
  - text: tooth
    answer: dente
    accept: [il dente]
    note: il dente
    category: 10. Il corpo
  - text: neck
    answer: collo
    accept: [il collo]
    note: il collo
    category: 10. Il corpo
  - text: shoulder
    answer: spalla
    accept: [la spalla]
    note: la spalla
    category: 10. Il corpo
  - text: arm
    answer: braccio
    accept: [il braccio]
    note: il braccio
    category: 10. Il corpo
  - text: hand
    answer: mano
    accept: [la mano]
    note: la mano
    category: 10. Il corpo
  - text: finger
    answer: dito
    accept: [il dito]
    note: il dito
    category: 10. Il corpo
  - text: back (of the body)
    answer: schiena
    accept: [la schiena, il dorso]
    note: la schiena
    category: 10. Il corpo
  - text: stomach
    answer: stomaco
    accept: [lo stomaco, la pancia]
    note: lo stomaco
    category: 10. Il corpo
  - text: leg
    answer: gamba
    accept: [la gamba]
    note: la gamba
    category: 10. Il corpo
  - text: knee
    answer: ginocchio
    accept: [il ginocchio]
    note: il ginocchio
    category: 10. Il corpo
  - text: foot
    answer: piede
    accept: [il piede]
    note: il piede
    category: 10. Il corpo
  - text: heart
    answer: cuore
    accept: [il cuore]
    note: il cuore
    category: 10. Il corpo
  - text: school
    answer: scuola
    accept: [la scuola]
    note: la scuola
    category: 11. La scuola
  - text: teacher (male)
    answer: insegnante
    accept: [l'insegnante, il maestro, il professore, il docente]
    note: l'insegnante (m.)
    category: 11. La scuola
  - text: pupil (male)
    answer: alunno
    accept: [l'alunno, l'allievo, lo studente, lo scolaro]
    note: l'alunno (m.)
    category: 11. La scuola
  - text: classroom
    answer: aula
    accept: [l'aula, la classe]
    note: l'aula (f.)
    category: 11. La scuola
  - text: lesson
    answer: lezione
    accept: [la lezione]
    note: la lezione
    category: 11. La scuola
  - text: homework
    answer: compiti
    accept: [i compiti, il compito, i compiti a casa, i compiti per casa]
    note: i compiti (pl.)
    category: 11. La scuola
  - text: book
    answer: libro
    accept: [il libro]
    note: il libro
    category: 11. La scuola
  - text: exercise book
    answer: quaderno
    accept: [il quaderno]
    note: il quaderno
    category: 11. La scuola
  - text: pen
    answer: penna
    accept: [la penna, la biro]
    note: la penna
    category: 11. La scuola
  - text: pencil
    answer: matita
    accept: [la matita, il lapis]
    note: la matita
    category: 11. La scuola
  - text: eraser
    answer: gomma
    accept: [la gomma, la gomma da cancellare, la gomma per cancellare]
    note: la gomma
    category: 11. La scuola
  - text: ruler (for measuring)
    answer: righello
    accept: [il righello, la riga]
    note: il righello
    category: 11. La scuola
  - text: schoolbag
    answer: zaino
    accept: [lo zaino, la cartella, lo zainetto]
    note: lo zaino
    category: 11. La scuola
  - text: blackboard
    answer: lavagna
    accept: [la lavagna]
    note: la lavagna
    category: 11. La scuola
  - text: question
    answer: domanda
    accept: [la domanda, il quesito]
    note: la domanda
    category: 11. La scuola
  - text: answer
    answer: risposta
    accept: [la risposta]
    note: la risposta
    category: 11. La scuola
  - text: exam
    answer: esame
    accept: [l'esame]
    note: l'esame (m.)
    category: 11. La scuola
  - text: word
    answer: parola
    accept: [la parola, il vocabolo]
    note: la parola
    category: 11. La scuola
  - text: page
    answer: pagina
    accept: [la pagina]
    note: la pagina
    category: 11. La scuola
  - text: dictionary
    answer: dizionario
    accept: [il dizionario, il vocabolario]
    note: il dizionario
    category: 11. La scuola
  - text: food
    answer: cibo
    accept: [il cibo, l'alimento]
    note: il cibo
    category: 12. Il cibo
  - text: bread
    answer: pane
    accept: [il pane]
    note: il pane
    category: 12. Il cibo
  - text: butter
    answer: burro
    accept: [il burro]
    note: il burro
    category: 12. Il cibo
  - text: cheese
    answer: formaggio
    accept: [il formaggio, il cacio]
    note: il formaggio
    category: 12. Il cibo
  - text: egg
    answer: uovo
    accept: [l'uovo]
    note: l'uovo (m.)
    category: 12. Il cibo
  - text: meat
    answer: carne
    accept: [la carne]
    note: la carne
    category: 12. Il cibo
  - text: chicken
    answer: pollo
    accept: [il pollo]
    note: il pollo
    category: 12. Il cibo
  - text: fish
    answer: pesce
    accept: [il pesce]
    note: il pesce
    category: 12. Il cibo
  - text: rice
    answer: riso
    accept: [il riso]
    note: il riso
    category: 12. Il cibo
  - text: pasta
    answer: pasta
    accept: [la pasta]
    note: la pasta
    category: 12. Il cibo
  - text: soup
    answer: zuppa
    accept: [la zuppa, la minestra]
    note: la zuppa
    category: 12. Il cibo
  - text: salad
    answer: insalata
    accept: [l'insalata]
    note: l'insalata (f.)
    category: 12. Il cibo
  - text: sugar
    answer: zucchero
    accept: [lo zucchero]
    note: lo zucchero
    category: 12. Il cibo
  - text: salt
    answer: sale
    accept: [il sale]
    note: il sale
    category: 12. Il cibo
  - text: pepper (spice)
    answer: pepe
    accept: [il pepe]
    note: il pepe
    category: 12. Il cibo
  - text: oil
    answer: olio
    accept: [l'olio]
    note: l'olio (m.)
    category: 12. Il cibo
  - text: flour
    answer: farina
    accept: [la farina]
    note: la farina
    category: 12. Il cibo
  - text: cake
    answer: torta
    accept: [la torta, il dolce]
    note: la torta
    category: 12. Il cibo
  - text: chocolate
    answer: cioccolato
    accept: [il cioccolato, la cioccolata]
    note: il cioccolato
    category: 12. Il cibo
  - text: ice cream
    answer: gelato
    accept: [il gelato]
    note: il gelato
    category: 12. Il cibo
  - text: water
    answer: acqua
    accept: [l'acqua]
    note: l'acqua (f.)
    category: 13. Pasti e bevande
  - text: milk
    answer: latte
    accept: [il latte]
    note: il latte
    category: 13. Pasti e bevande
  - text: coffee
    answer: caffè
    accept: [il caffè]
    note: il caffè
    category: 13. Pasti e bevande
  - text: tea
    answer: tè
    accept: [il tè]
    note: il tè
    category: 13. Pasti e bevande
  - text: juice
    answer: succo
    accept: [il succo, il succo di frutta]
    note: il succo
    category: 13. Pasti e bevande
  - text: breakfast
    answer: colazione
    accept: [la colazione, la prima colazione]
    note: la colazione
    category: 13. Pasti e bevande
  - text: lunch
    answer: pranzo
    accept: [il pranzo]
    note: il pranzo
    category: 13. Pasti e bevande
  - text: dinner
    answer: cena
    accept: [la cena]
    note: la cena
    category: 13. Pasti e bevande
  - text: restaurant
    answer: ristorante
    accept: [il ristorante]
    note: il ristorante
    category: 13. Pasti e bevande
  - text: menu
    answer: menù
    accept: [il menù, il menu]
    note: il menù
    category: 13. Pasti e bevande
  - text: bill (in a restaurant)
    answer: conto
    accept: [il conto]
    note: il conto
    category: 13. Pasti e bevande
  - text: waiter
    answer: cameriere
    accept: [il cameriere, la cameriera]
    note: il cameriere
    category: 13. Pasti e bevande
  - text: plate
    answer: piatto
    accept: [il piatto]
    note: il piatto
    category: 13. Pasti e bevande
  - text: glass (for drinking)
    answer: bicchiere
    accept: [il bicchiere]
    note: il bicchiere
    category: 13. Pasti e bevande
  - text: cup
    answer: tazza
    accept: [la tazza, la tazzina]
    note: la tazza
    category: 13. Pasti e bevande
  - text: bottle
    answer: bottiglia
    accept: [la bottiglia]
    note: la bottiglia
    category: 13. Pasti e bevande
  - text: knife
    answer: coltello
    accept: [il coltello]
    note: il coltello
    category: 13. Pasti e bevande
  - text: fork
    answer: forchetta
    accept: [la forchetta]
    note: la forchetta
    category: 13. Pasti e bevande
  - text: spoon
    answer: cucchiaio
    accept: [il cucchiaio]
    note: il cucchiaio
    category: 13. Pasti e bevande
  - text: sandwich
    answer: panino
    accept: [il panino, il tramezzino, il sandwich]
    note: il panino
    category: 13. Pasti e bevande
  - text: fruit
    answer: frutta
    accept: [la frutta, il frutto]
    note: la frutta
    category: 14. Frutta e verdura
  - text: vegetable
    answer: verdura
    accept: [la verdura, l'ortaggio]
    note: la verdura
    category: 14. Frutta e verdura
  - text: apple
    answer: mela
    accept: [la mela]
    note: la mela
    category: 14. Frutta e verdura
  - text: pear
    answer: pera
    accept: [la pera]
    note: la pera
    category: 14. Frutta e verdura
  - text: banana
    answer: banana
    accept: [la banana]
    note: la banana
    category: 14. Frutta e verdura
  - text: strawberry
    answer: fragola
    accept: [la fragola]
    note: la fragola
    category: 14. Frutta e verdura
  - text: grapes
    answer: uva
    accept: [l'uva]
    note: l'uva (f.)
    category: 14. Frutta e verdura
  - text: lemon
    answer: limone
    accept: [il limone]
    note: il limone
    category: 14. Frutta e verdura
  - text: peach
    answer: pesca
    accept: [la pesca]
    note: la pesca
    category: 14. Frutta e verdura
  - text: cherry
    answer: ciliegia
    accept: [la ciliegia]
    note: la ciliegia
    category: 14. Frutta e verdura
  - text: watermelon
    answer: anguria
    accept: [l'anguria, il cocomero]
    note: l'anguria (f.)
    category: 14. Frutta e verdura
  - text: pineapple
    answer: ananas
    accept: [l'ananas]
    note: l'ananas (m.)
    category: 14. Frutta e verdura
  - text: potato
    answer: patata
    accept: [la patata]
    note: la patata
    category: 14. Frutta e verdura
  - text: tomato
    answer: pomodoro
    accept: [il pomodoro]
    note: il pomodoro
    category: 14. Frutta e verdura
  - text: carrot
    answer: carota
    accept: [la carota]
    note: la carota
    category: 14. Frutta e verdura
  - text: onion
    answer: cipolla
    accept: [la cipolla]
    note: la cipolla
    category: 14. Frutta e verdura
  - text: garlic
    answer: aglio
    accept: [l'aglio]
    note: l'aglio (m.)
    category: 14. Frutta e verdura
  - text: cucumber
    answer: cetriolo
    accept: [il cetriolo]
    note: il cetriolo
    category: 14. Frutta e verdura
  - text: beans
    answer: fagioli
    accept: [i fagioli]
    note: i fagioli (pl.)
    category: 14. Frutta e verdura
  - text: lettuce
    answer: lattuga
    accept: [la lattuga, l'insalata]
    note: la lattuga
    category: 14. Frutta e verdura
  - text: good
    answer: buono
    accept: [buona, bravo, brava]
    category: 15. Gli aggettivi più comuni
  - text: bad
    answer: cattivo
    accept: [cattiva, brutto, brutta]
    category: 15. Gli aggettivi più comuni
  - text: big
    answer: grande
    accept: [grosso, grossa]
    category: 15. Gli aggettivi più comuni
  - text: small
    answer: piccolo
    accept: [piccola]
    category: 15. Gli aggettivi più comuni
  - text: new
    answer: nuovo
    accept: [nuova]
    category: 15. Gli aggettivi più comuni
  - text: old
    answer: vecchio
    accept: [vecchia, anziano, anziana]
    category: 15. Gli aggettivi più comuni
  - text: young
    answer: giovane
    category: 15. Gli aggettivi più comuni
  - text: long
    answer: lungo
    accept: [lunga]
    category: 15. Gli aggettivi più comuni
  - text: short (not long)
    answer: corto
    accept: [corta, breve]
    category: 15. Gli aggettivi più comuni
  - text: hot
    answer: caldo
    accept: [calda]
    category: 15. Gli aggettivi più comuni
  - text: cold
    answer: freddo
    accept: [fredda]
    category: 15. Gli aggettivi più comuni
  - text: easy
    answer: facile
    accept: [semplice]
    category: 15. Gli aggettivi più comuni
  - text: difficult
    answer: difficile
    category: 15. Gli aggettivi più comuni
  - text: beautiful
    answer: bello
    accept: [bella]
    category: 15. Gli aggettivi più comuni
  - text: ugly
    answer: brutto
    accept: [brutta]
    category: 15. Gli aggettivi più comuni
  - text: fast
    answer: veloce
    accept: [rapido, rapida, svelto, svelta]
    category: 15. Gli aggettivi più comuni
  - text: slow
    answer: lento
    accept: [lenta]
    category: 15. Gli aggettivi più comuni
  - text: important
    answer: importante
    category: 15. Gli aggettivi più comuni
  - text: "true"
    answer: vero
    accept: [vera]
    category: 15. Gli aggettivi più comuni
  - text: "false"
    answer: falso
    accept: [falsa]
    category: 15. Gli aggettivi più comuni
  - text: who
    answer: chi
    category: 16. Interrogativi e piccole parole
  - text: what
    answer: che cosa
    accept: [cosa, che]
    category: 16. Interrogativi e piccole parole
  - text: where
    answer: dove
    category: 16. Interrogativi e piccole parole
  - text: when
    answer: quando
    category: 16. Interrogativi e piccole parole
  - text: why
    answer: perché
    category: 16. Interrogativi e piccole parole
  - text: how
    answer: come
    category: 16. Interrogativi e piccole parole
  - text: how much
    answer: quanto
    accept: [quanta]
    category: 16. Interrogativi e piccole parole
  - text: which
    answer: quale
    accept: [quali, che]
    category: 16. Interrogativi e piccole parole
  - text: and
    answer: e
    accept: [ed]
    category: 16. Interrogativi e piccole parole
  - text: or
    answer: o
    accept: [oppure]
    category: 16. Interrogativi e piccole parole
  - text: but
    answer: ma
    accept: [però]
    category: 16. Interrogativi e piccole parole
  - text: with
    answer: con
    category: 16. Interrogativi e piccole parole
  - text: without
    answer: senza
    category: 16. Interrogativi e piccole parole
  - text: also
    answer: anche
    accept: [pure, inoltre]
    category: 16. Interrogativi e piccole parole
  - text: very
    answer: molto
    accept: [tanto, assai]
    category: 16. Interrogativi e piccole parole
  - text: only
    answer: solo
    accept: [soltanto, solamente]
    category: 16. Interrogativi e piccole parole
  - text: everything
    answer: tutto
    accept: [ogni cosa]
    category: 16. Interrogativi e piccole parole
  - text: nothing
    answer: niente
    accept: [nulla]
    category: 16. Interrogativi e piccole parole
  - text: something
    answer: qualcosa
    accept: [qualche cosa]
    category: 16. Interrogativi e piccole parole
  - text: someone
    answer: qualcuno
    accept: [qualcuna]
    category: 16. Interrogativi e piccole parole
  - text: to eat
    answer: mangiare
    category: 17. I verbi della giornata
  - text: to drink
    answer: bere
    category: 17. I verbi della giornata
  - text: to sleep
    answer: dormire
    category: 17. I verbi della giornata
  - text: to wake up
    answer: svegliarsi
    accept: [svegliare]
    category: 17. I verbi della giornata
  - text: to get up
    answer: alzarsi
    category: 17. I verbi della giornata
  - text: to wash
    answer: lavare
    accept: [lavarsi]
    category: 17. I verbi della giornata
  - text: to get dressed
    answer: vestirsi
    category: 17. I verbi della giornata
  - text: to cook
    answer: cucinare
    accept: [cuocere]
    category: 17. I verbi della giornata
  - text: to clean
    answer: pulire
    category: 17. I verbi della giornata
  - text: to work
    answer: lavorare
    category: 17. I verbi della giornata
  - text: to play (a game)
    answer: giocare
    category: 17. I verbi della giornata
  - text: to walk
    answer: camminare
    accept: [passeggiare, andare a piedi]
    category: 17. I verbi della giornata
  - text: to run
    answer: correre
    category: 17. I verbi della giornata
  - text: to sit down
    answer: sedersi
    accept: [sedere]
    category: 17. I verbi della giornata
  - text: to open
    answer: aprire
    category: 17. I verbi della giornata
  - text: to close
    answer: chiudere
    category: 17. I verbi della giornata
  - text: to begin
    answer: cominciare
    accept: [iniziare, incominciare]
    category: 17. I verbi della giornata
  - text: to finish
    answer: finire
    accept: [terminare, concludere]
    category: 17. I verbi della giornata
  - text: to wait
    answer: aspettare
    accept: [attendere]
    category: 17. I verbi della giornata
  - text: to rest
    answer: riposarsi
    accept: [riposare]
    category: 17. I verbi della giornata
  - text: house
    answer: casa
    accept: [la casa]
    note: la casa
    category: 18. La casa
  - text: flat (apartment)
    answer: appartamento
    accept: [l'appartamento]
    note: l'appartamento (m.)
    category: 18. La casa
  - text: bedroom
    answer: camera da letto
    accept: [la camera da letto, la camera, la stanza da letto]
    note: la camera da letto
    category: 18. La casa
  - text: kitchen
    answer: cucina
    accept: [la cucina]
    note: la cucina
    category: 18. La casa
  - text: bathroom
    answer: bagno
    accept: [il bagno, la stanza da bagno]
    note: il bagno
    category: 18. La casa
  - text: living room
    answer: soggiorno
    accept: [il soggiorno, il salotto, la sala, il salone]
    note: il soggiorno
    category: 18. La casa
  - text: garden
    answer: giardino
    accept: [il giardino]
    note: il giardino
    category: 18. La casa
  - text: door
    answer: porta
    accept: [la porta]
    note: la porta
    category: 18. La casa
  - text: window
    answer: finestra
    accept: [la finestra]
    note: la finestra
    category: 18. La casa
  - text: wall
    answer: muro
    accept: [il muro, la parete]
    note: il muro
    category: 18. La casa
  - text: floor (of a room)
    answer: pavimento
    accept: [il pavimento]
    note: il pavimento
    category: 18. La casa
  - text: roof
    answer: tetto
    accept: [il tetto]
    note: il tetto
    category: 18. La casa
  - text: stairs
    answer: scale
    accept: [le scale, la scala]
    note: le scale (f. pl.)
    category: 18. La casa
  - text: table
    answer: tavolo
    accept: [il tavolo, la tavola]
    note: il tavolo
    category: 18. La casa
  - text: chair
    answer: sedia
    accept: [la sedia, la seggiola]
    note: la sedia
    category: 18. La casa
  - text: bed
    answer: letto
    accept: [il letto]
    note: il letto
    category: 18. La casa
  - text: sofa
    answer: divano
    accept: [il divano, il sofà]
    note: il divano
    category: 18. La casa
  - text: lamp
    answer: lampada
    accept: [la lampada]
    note: la lampada
    category: 18. La casa
  - text: key
    answer: chiave
    accept: [la chiave]
    note: la chiave
    category: 18. La casa
  - text: mirror
    answer: specchio
    accept: [lo specchio]
    note: lo specchio
    category: 18. La casa
  - text: telephone
    answer: telefono
    accept: [il telefono]
    note: il telefono
    category: 19. Oggetti di tutti i giorni
  - text: computer
    answer: computer
    accept: [il computer, il calcolatore]
    note: il computer
    category: 19. Oggetti di tutti i giorni
  - text: television
    answer: televisione
    accept: [la televisione, il televisore, la TV, la tivù]
    note: la televisione
    category: 19. Oggetti di tutti i giorni
  - text: fridge
    answer: frigorifero
    accept: [il frigorifero, il frigo]
    note: il frigorifero
    category: 19. Oggetti di tutti i giorni
  - text: oven
    answer: forno
    accept: [il forno]
    note: il forno
    category: 19. Oggetti di tutti i giorni
  - text: shower
    answer: doccia
    accept: [la doccia]
    note: la doccia
    category: 19. Oggetti di tutti i giorni
  - text: soap
    answer: sapone
    accept: [il sapone, la saponetta]
    note: il sapone
    category: 19. Oggetti di tutti i giorni
  - text: towel
    answer: asciugamano
    accept: [l'asciugamano]
    note: l'asciugamano (m.)
    category: 19. Oggetti di tutti i giorni
  - text: toothbrush
    answer: spazzolino
    accept: [lo spazzolino, lo spazzolino da denti]
    note: lo spazzolino
    category: 19. Oggetti di tutti i giorni
  - text: blanket
    answer: coperta
    accept: [la coperta]
    note: la coperta
    category: 19. Oggetti di tutti i giorni
  - text: pillow
    answer: cuscino
    accept: [il cuscino, il guanciale]
    note: il cuscino
    category: 19. Oggetti di tutti i giorni
  - text: box
    answer: scatola
    accept: [la scatola]
    note: la scatola
    category: 19. Oggetti di tutti i giorni
  - text: paper
    answer: carta
    accept: [la carta]
    note: la carta
    category: 19. Oggetti di tutti i giorni
  - text: scissors
    answer: forbici
    accept: [le forbici, la forbice]
    note: le forbici (f. pl.)
    category: 19. Oggetti di tutti i giorni
  - text: umbrella
    answer: ombrello
    accept: [l'ombrello]
    note: l'ombrello (m.)
    category: 19. Oggetti di tutti i giorni
  - text: glasses (spectacles)
    answer: occhiali
    accept: [gli occhiali]
    note: gli occhiali (pl.)
    category: 19. Oggetti di tutti i giorni
  - text: clock
    answer: orologio
    accept: [l'orologio]
    note: l'orologio (m.)
    category: 19. Oggetti di tutti i giorni
  - text: gift
    answer: regalo
    accept: [il regalo, il dono]
    note: il regalo
    category: 19. Oggetti di tutti i giorni
  - text: photo
    answer: foto
    accept: [la foto, la fotografia]
    note: la foto
    category: 19. Oggetti di tutti i giorni
  - text: newspaper
    answer: giornale
    accept: [il giornale, il quotidiano]
    note: il giornale
    category: 19. Oggetti di tutti i giorni
  - text: clothes
    answer: vestiti
    accept: [i vestiti, gli abiti, l'abbigliamento, gli indumenti]
    note: i vestiti (pl.)
    category: 20. I vestiti
  - text: shirt
    answer: camicia
    accept: [la camicia]
    note: la camicia
    category: 20. I vestiti
  - text: T-shirt
    answer: maglietta
    accept: [la maglietta, la T-shirt]
    note: la maglietta
    category: 20. I vestiti
  - text: trousers
    answer: pantaloni
    accept: [i pantaloni, i calzoni, il pantalone]
    note: i pantaloni (pl.)
    category: 20. I vestiti
  - text: skirt
    answer: gonna
    accept: [la gonna]
    note: la gonna
    category: 20. I vestiti
  - text: dress
    answer: vestito
    accept: [il vestito, l'abito]
    note: il vestito
    category: 20. I vestiti
  - text: coat
    answer: cappotto
    accept: [il cappotto]
    note: il cappotto
    category: 20. I vestiti
  - text: jacket
    answer: giacca
    accept: [la giacca, il giubbotto]
    note: la giacca
    category: 20. I vestiti
  - text: jumper
    answer: maglione
    accept: [il maglione, la maglia, il pullover, il golf]
    note: il maglione
    category: 20. I vestiti
  - text: shoe
    answer: scarpa
    accept: [la scarpa]
    note: la scarpa
    category: 20. I vestiti
  - text: sock
    answer: calzino
    accept: [il calzino, la calza]
    note: il calzino
    category: 20. I vestiti
  - text: boot
    answer: stivale
    accept: [lo stivale]
    note: lo stivale
    category: 20. I vestiti
  - text: hat
    answer: cappello
    accept: [il cappello]
    note: il cappello
    category: 20. I vestiti
  - text: scarf
    answer: sciarpa
    accept: [la sciarpa, il foulard]
    note: la sciarpa
    category: 20. I vestiti
  - text: glove
    answer: guanto
    accept: [il guanto]
    note: il guanto
    category: 20. I vestiti
  - text: belt
    answer: cintura
    accept: [la cintura, la cinta]
    note: la cintura
    category: 20. I vestiti
  - text: pocket
    answer: tasca
    accept: [la tasca]
    note: la tasca
    category: 20. I vestiti
  - text: button
    answer: bottone
    accept: [il bottone]
    note: il bottone
    category: 20. I vestiti
  - text: pyjamas
    answer: pigiama
    accept: [il pigiama]
    note: il pigiama
    category: 20. I vestiti
  - text: ring (jewellery)
    answer: anello
    accept: [l'anello]
    note: l'anello (m.)
    category: 20. I vestiti
  - text: to read
    answer: leggere
    category: 21. I verbi dello studio
  - text: to write
    answer: scrivere
    category: 21. I verbi dello studio
  - text: to listen
    answer: ascoltare
    category: 21. I verbi dello studio
  - text: to look at
    answer: guardare
    accept: [osservare]
    category: 21. I verbi dello studio
  - text: to learn
    answer: imparare
    accept: [apprendere]
    category: 21. I verbi dello studio
  - text: to teach
    answer: insegnare
    category: 21. I verbi dello studio
  - text: to understand
    answer: capire
    accept: [comprendere]
    category: 21. I verbi dello studio
  - text: to ask (a question)
    answer: chiedere
    accept: [domandare, fare una domanda]
    category: 21. I verbi dello studio
  - text: to reply
    answer: rispondere
    category: 21. I verbi dello studio
  - text: to repeat
    answer: ripetere
    category: 21. I verbi dello studio
  - text: to explain
    answer: spiegare
    category: 21. I verbi dello studio
  - text: to remember
    answer: ricordare
    accept: [ricordarsi]
    category: 21. I verbi dello studio
  - text: to forget
    answer: dimenticare
    accept: [dimenticarsi, scordare, scordarsi]
    category: 21. I verbi dello studio
  - text: to count
    answer: contare
    category: 21. I verbi dello studio
  - text: to draw
    answer: disegnare
    category: 21. I verbi dello studio
  - text: to translate
    answer: tradurre
    category: 21. I verbi dello studio
  - text: to help
    answer: aiutare
    category: 21. I verbi dello studio
  - text: to choose
    answer: scegliere
    category: 21. I verbi dello studio
  - text: to show
    answer: mostrare
    accept: [far vedere, fare vedere]
    category: 21. I verbi dello studio
  - text: to study
    answer: studiare
    category: 21. I verbi dello studio
  - text: city
    answer: città
    accept: [la città]
    note: la città
    category: 22. In città
  - text: village
    answer: villaggio
    accept: [il villaggio, il paese, il paesino]
    note: il villaggio
    category: 22. In città
  - text: street
    answer: strada
    accept: [la strada, la via]
    note: la strada
    category: 22. In città
  - text: shop
    answer: negozio
    accept: [il negozio, la bottega]
    note: il negozio
    category: 22. In città
  - text: market
    answer: mercato
    accept: [il mercato]
    note: il mercato
    category: 22. In città
  - text: supermarket
    answer: supermercato
    accept: [il supermercato]
    note: il supermercato
    category: 22. In città
  - text: bakery
    answer: panificio
    accept: [il panificio, la panetteria, il forno]
    note: il panificio
    category: 22. In città
  - text: bank
    answer: banca
    accept: [la banca]
    note: la banca
    category: 22. In città
  - text: post office
    answer: ufficio postale
    accept: [l'ufficio postale, la posta, le poste]
    note: l'ufficio postale (m.)
    category: 22. In città
  - text: library
    answer: biblioteca
    accept: [la biblioteca]
    note: la biblioteca
    category: 22. In città
  - text: hospital
    answer: ospedale
    accept: [l'ospedale]
    note: l'ospedale (m.)
    category: 22. In città
  - text: pharmacy
    answer: farmacia
    accept: [la farmacia]
    note: la farmacia
    category: 22. In città
  - text: museum
    answer: museo
    accept: [il museo]
    note: il museo
    category: 22. In città
  - text: cinema
    answer: cinema
    accept: [il cinema]
    note: il cinema
    category: 22. In città
  - text: park
    answer: parco
    accept: [il parco]
    note: il parco
    category: 22. In città
  - text: bridge
    answer: ponte
    accept: [il ponte]
    note: il ponte
    category: 22. In città
  - text: church
    answer: chiesa
    accept: [la chiesa]
    note: la chiesa
    category: 22. In città
  - text: mosque
    answer: moschea
    accept: [la moschea]
    note: la moschea
    category: 22. In città
  - text: hotel
    answer: albergo
    accept: [l'albergo, l'hotel]
    note: l'albergo (m.)
    category: 22. In città
  - text: police
    answer: polizia
    accept: [la polizia]
    note: la polizia
    category: 22. In città
  - text: car
    answer: macchina
    accept: [la macchina, l'auto, l'automobile]
    note: la macchina
    category: 23. In viaggio
  - text: bus
    answer: autobus
    accept: [l'autobus, il bus, il pullman, la corriera]
    note: l'autobus (m.)
    category: 23. In viaggio
  - text: train
    answer: treno
    accept: [il treno]
    note: il treno
    category: 23. In viaggio
  - text: plane
    answer: aereo
    accept: [l'aereo, l'aeroplano]
    note: l'aereo (m.)
    category: 23. In viaggio
  - text: boat
    answer: barca
    accept: [la barca, il battello, l'imbarcazione, la nave]
    note: la barca
    category: 23. In viaggio
  - text: bicycle
    answer: bicicletta
    accept: [la bicicletta, la bici]
    note: la bicicletta
    category: 23. In viaggio
  - text: taxi
    answer: taxi
    accept: [il taxi, il tassì]
    note: il taxi
    category: 23. In viaggio
  - text: station
    answer: stazione
    accept: [la stazione]
    note: la stazione
    category: 23. In viaggio
  - text: airport
    answer: aeroporto
    accept: [l'aeroporto]
    note: l'aeroporto (m.)
    category: 23. In viaggio
  - text: ticket
    answer: biglietto
    accept: [il biglietto]
    note: il biglietto
    category: 23. In viaggio
  - text: passport
    answer: passaporto
    accept: [il passaporto]
    note: il passaporto
    category: 23. In viaggio
  - text: suitcase
    answer: valigia
    accept: [la valigia]
    note: la valigia
    category: 23. In viaggio
  - text: map
    answer: mappa
    accept: [la mappa, la cartina, la carta, la carta geografica, la piantina]
    note: la mappa
    category: 23. In viaggio
  - text: journey
    answer: viaggio
    accept: [il viaggio]
    note: il viaggio
    category: 23. In viaggio
  - text: holidays
    answer: vacanze
    accept: [le vacanze, la vacanza, le ferie]
    note: le vacanze (f. pl.)
    category: 23. In viaggio
  - text: country
    answer: paese
    accept: [il paese, la nazione, lo stato]
    note: il paese
    category: 23. In viaggio
  - text: beach
    answer: spiaggia
    accept: [la spiaggia]
    note: la spiaggia
    category: 23. In viaggio
  - text: traffic lights
    answer: semaforo
    accept: [il semaforo, i semafori]
    note: il semaforo
    category: 23. In viaggio
  - text: border
    answer: confine
    accept: [il confine, la frontiera]
    note: il confine
    category: 23. In viaggio
  - text: tourist (male)
    answer: turista
    accept: [il turista]
    note: il turista
    category: 23. In viaggio
  - text: here
    answer: qui
    accept: [qua]
    category: 24. Dove e quando
  - text: there
    answer: lì
    accept: [là]
    category: 24. Dove e quando
  - text: left (side)
    answer: sinistra
    accept: [la sinistra, a sinistra]
    note: la sinistra
    category: 24. Dove e quando
  - text: right (side)
    answer: destra
    accept: [la destra, a destra]
    note: la destra
    category: 24. Dove e quando
  - text: straight ahead
    answer: dritto
    accept: [diritto, sempre dritto, sempre diritto]
    category: 24. Dove e quando
  - text: near
    answer: vicino
    accept: [vicino a, vicina, presso]
    category: 24. Dove e quando
  - text: far
    answer: lontano
    accept: [lontana, distante, lontano da]
    category: 24. Dove e quando
  - text: under
    answer: sotto
    category: 24. Dove e quando
  - text: behind
    answer: dietro
    accept: [dietro a]
    category: 24. Dove e quando
  - text: between
    answer: tra
    accept: [fra]
    category: 24. Dove e quando
  - text: inside
    answer: dentro
    accept: [all'interno]
    category: 24. Dove e quando
  - text: outside
    answer: fuori
    accept: [all'esterno]
    category: 24. Dove e quando
  - text: north
    answer: nord
    accept: [il nord, il settentrione]
    note: il nord
    category: 24. Dove e quando
  - text: south
    answer: sud
    accept: [il sud, il meridione]
    note: il sud
    category: 24. Dove e quando
  - text: east
    answer: est
    accept: [l'est, l'oriente]
    note: l'est (m.)
    category: 24. Dove e quando
  - text: west
    answer: ovest
    accept: [l'ovest, l'occidente]
    note: l'ovest (m.)
    category: 24. Dove e quando
  - text: now
    answer: adesso
    accept: [ora]
    category: 24. Dove e quando
  - text: always
    answer: sempre
    category: 24. Dove e quando
  - text: never
    answer: mai
    category: 24. Dove e quando
  - text: often
    answer: spesso
    accept: [frequentemente, di frequente]
    category: 24. Dove e quando
  - text: sun
    answer: sole
    accept: [il sole]
    note: il sole
    category: 25. Il tempo e la natura
  - text: moon
    answer: luna
    accept: [la luna]
    note: la luna
    category: 25. Il tempo e la natura
  - text: star
    answer: stella
    accept: [la stella]
    note: la stella
    category: 25. Il tempo e la natura
  - text: sky
    answer: cielo
    accept: [il cielo]
    note: il cielo
    category: 25. Il tempo e la natura
  - text: cloud
    answer: nuvola
    accept: [la nuvola, la nube]
    note: la nuvola
    category: 25. Il tempo e la natura
  - text: rain
    answer: pioggia
    accept: [la pioggia]
    note: la pioggia
    category: 25. Il tempo e la natura
  - text: snow
    answer: neve
    accept: [la neve]
    note: la neve
    category: 25. Il tempo e la natura
  - text: wind
    answer: vento
    accept: [il vento]
    note: il vento
    category: 25. Il tempo e la natura
  - text: storm
    answer: temporale
    accept: [il temporale, la tempesta, la bufera]
    note: il temporale
    category: 25. Il tempo e la natura
  - text: fog
    answer: nebbia
    accept: [la nebbia]
    note: la nebbia
    category: 25. Il tempo e la natura
  - text: fire
    answer: fuoco
    accept: [il fuoco, l'incendio]
    note: il fuoco
    category: 25. Il tempo e la natura
  - text: air
    answer: aria
    accept: [l'aria]
    note: l'aria (f.)
    category: 25. Il tempo e la natura
  - text: sea
    answer: mare
    accept: [il mare]
    note: il mare
    category: 25. Il tempo e la natura
  - text: river
    answer: fiume
    accept: [il fiume]
    note: il fiume
    category: 25. Il tempo e la natura
  - text: lake
    answer: lago
    accept: [il lago]
    note: il lago
    category: 25. Il tempo e la natura
  - text: mountain
    answer: montagna
    accept: [la montagna, il monte]
    note: la montagna
    category: 25. Il tempo e la natura
  - text: forest
    answer: foresta
    accept: [la foresta, il bosco]
    note: la foresta
    category: 25. Il tempo e la natura
  - text: tree
    answer: albero
    accept: [l'albero]
    note: l'albero (m.)
    category: 25. Il tempo e la natura
  - text: flower
    answer: fiore
    accept: [il fiore]
    note: il fiore
    category: 25. Il tempo e la natura
  - text: world
    answer: mondo
    accept: [il mondo]
    note: il mondo
    category: 25. Il tempo e la natura
  - text: animal
    answer: animale
    accept: [l'animale]
    note: l'animale (m.)
    category: 26. Gli animali
  - text: dog
    answer: cane
    accept: [il cane]
    note: il cane
    category: 26. Gli animali
  - text: cat
    answer: gatto
    accept: [il gatto, la gatta]
    note: il gatto
    category: 26. Gli animali
  - text: bird
    answer: uccello
    accept: [l'uccello]
    note: l'uccello (m.)
    category: 26. Gli animali
  - text: horse
    answer: cavallo
    accept: [il cavallo]
    note: il cavallo
    category: 26. Gli animali
  - text: cow
    answer: mucca
    accept: [la mucca, la vacca]
    note: la mucca
    category: 26. Gli animali
  - text: sheep
    answer: pecora
    accept: [la pecora]
    note: la pecora
    category: 26. Gli animali
  - text: goat
    answer: capra
    accept: [la capra]
    note: la capra
    category: 26. Gli animali
  - text: pig
    answer: maiale
    accept: [il maiale, il porco]
    note: il maiale
    category: 26. Gli animali
  - text: rabbit
    answer: coniglio
    accept: [il coniglio]
    note: il coniglio
    category: 26. Gli animali
  - text: mouse
    answer: topo
    accept: [il topo, il topolino]
    note: il topo
    category: 26. Gli animali
  - text: duck
    answer: anatra
    accept: [l'anatra, la papera, l'anitra]
    note: l'anatra (f.)
    category: 26. Gli animali
  - text: donkey
    answer: asino
    accept: [l'asino, il somaro]
    note: l'asino (m.)
    category: 26. Gli animali
  - text: camel
    answer: cammello
    accept: [il cammello]
    note: il cammello
    category: 26. Gli animali
  - text: lion
    answer: leone
    accept: [il leone]
    note: il leone
    category: 26. Gli animali
  - text: elephant
    answer: elefante
    accept: [l'elefante]
    note: l'elefante (m.)
    category: 26. Gli animali
  - text: bear
    answer: orso
    accept: [l'orso]
    note: l'orso (m.)
    category: 26. Gli animali
  - text: wolf
    answer: lupo
    accept: [il lupo]
    note: il lupo
    category: 26. Gli animali
  - text: bee
    answer: ape
    accept: [l'ape]
    note: l'ape (f.)
    category: 26. Gli animali
  - text: spider
    answer: ragno
    accept: [il ragno]
    note: il ragno
    category: 26. Gli animali
  - text: happy
    answer: felice
    accept: [contento, contenta]
    category: 27. Emozioni e salute
  - text: sad
    answer: triste
    category: 27. Emozioni e salute
  - text: tired
    answer: stanco
    accept: [stanca]
    category: 27. Emozioni e salute
  - text: angry
    answer: arrabbiato
    accept: [arrabbiata]
    category: 27. Emozioni e salute
  - text: ill
    answer: malato
    accept: [malata, ammalato, ammalata]
    category: 27. Emozioni e salute
  - text: strong
    answer: forte
    category: 27. Emozioni e salute
  - text: weak
    answer: debole
    category: 27. Emozioni e salute
  - text: kind
    answer: gentile
    accept: [cortese]
    category: 27. Emozioni e salute
  - text: intelligent
    answer: intelligente
    category: 27. Emozioni e salute
  - text: shy
    answer: timido
    accept: [timida]
    category: 27. Emozioni e salute
  - text: fear
    answer: paura
    accept: [la paura, il timore]
    note: la paura
    category: 27. Emozioni e salute
  - text: hunger
    answer: fame
    accept: [la fame]
    note: la fame
    category: 27. Emozioni e salute
  - text: thirst
    answer: sete
    accept: [la sete]
    note: la sete
    category: 27. Emozioni e salute
  - text: pain
    answer: dolore
    accept: [il dolore, il male]
    note: il dolore
    category: 27. Emozioni e salute
  - text: fever
    answer: febbre
    accept: [la febbre]
    note: la febbre
    category: 27. Emozioni e salute
  - text: health
    answer: salute
    accept: [la salute]
    note: la salute
    category: 27. Emozioni e salute
  - text: medicine (a remedy)
    answer: medicina
    accept: [la medicina, il farmaco, il medicinale]
    note: la medicina
    category: 27. Emozioni e salute
  - text: doctor (male)
    answer: medico
    accept: [il medico, il dottore]
    note: il medico
    category: 27. Emozioni e salute
  - text: to laugh
    answer: ridere
    category: 27. Emozioni e salute
  - text: to cry
    answer: piangere
    category: 27. Emozioni e salute
  - text: job
    answer: lavoro
    accept: [il lavoro, l'impiego, il mestiere, l'occupazione]
    note: il lavoro
    category: 28. Lavoro e denaro
  - text: office
    answer: ufficio
    accept: [l'ufficio]
    note: l'ufficio (m.)
    category: 28. Lavoro e denaro
  - text: money
    answer: soldi
    accept: [i soldi, il denaro]
    note: i soldi (pl.)
    category: 28. Lavoro e denaro
  - text: price
    answer: prezzo
    accept: [il prezzo]
    note: il prezzo
    category: 28. Lavoro e denaro
  - text: wallet
    answer: portafoglio
    accept: [il portafoglio, il portafogli]
    note: il portafoglio
    category: 28. Lavoro e denaro
  - text: boss (male)
    answer: capo
    accept: [il capo, il principale]
    note: il capo
    category: 28. Lavoro e denaro
  - text: customer (male)
    answer: cliente
    accept: [il cliente]
    note: il cliente
    category: 28. Lavoro e denaro
  - text: nurse (female)
    answer: infermiera
    accept: [l'infermiera]
    note: l'infermiera (f.)
    category: 28. Lavoro e denaro
  - text: farmer (male)
    answer: contadino
    accept: [il contadino, l'agricoltore]
    note: il contadino
    category: 28. Lavoro e denaro
  - text: driver (male)
    answer: autista
    accept: [l'autista, il conducente, il guidatore, l'automobilista]
    note: l'autista (m.)
    category: 28. Lavoro e denaro
  - text: engineer (male)
    answer: ingegnere
    accept: [l'ingegnere]
    note: l'ingegnere (m.)
    category: 28. Lavoro e denaro
  - text: lawyer (male)
    answer: avvocato
    accept: [l'avvocato]
    note: l'avvocato (m.)
    category: 28. Lavoro e denaro
  - text: to buy
    answer: comprare
    accept: [acquistare, comperare]
    category: 28. Lavoro e denaro
  - text: to sell
    answer: vendere
    category: 28. Lavoro e denaro
  - text: to pay
    answer: pagare
    category: 28. Lavoro e denaro
  - text: to cost
    answer: costare
    category: 28. Lavoro e denaro
  - text: expensive
    answer: caro
    accept: [cara, costoso, costosa]
    category: 28. Lavoro e denaro
  - text: cheap
    answer: economico
    accept: [economica, a buon mercato, conveniente, poco costoso, poco costosa]
    category: 28. Lavoro e denaro
  - text: rich
    answer: ricco
    accept: [ricca]
    category: 28. Lavoro e denaro
  - text: poor
    answer: povero
    accept: [povera]
    category: 28. Lavoro e denaro
  - text: sport
    answer: sport
    accept: [lo sport]
    note: lo sport
    category: 29. Il tempo libero
  - text: football
    answer: calcio
    accept: [il calcio]
    note: il calcio
    category: 29. Il tempo libero
  - text: ball
    answer: palla
    accept: [la palla, il pallone]
    note: la palla
    category: 29. Il tempo libero
  - text: team
    answer: squadra
    accept: [la squadra, il team]
    note: la squadra
    category: 29. Il tempo libero
  - text: toy
    answer: giocattolo
    accept: [il giocattolo, il gioco]
    note: il giocattolo
    category: 29. Il tempo libero
  - text: music
    answer: musica
    accept: [la musica]
    note: la musica
    category: 29. Il tempo libero
  - text: song
    answer: canzone
    accept: [la canzone]
    note: la canzone
    category: 29. Il tempo libero
  - text: film
    answer: film
    accept: [il film]
    note: il film
    category: 29. Il tempo libero
  - text: party
    answer: festa
    accept: [la festa, il party]
    note: la festa
    category: 29. Il tempo libero
  - text: guitar
    answer: chitarra
    accept: [la chitarra]
    note: la chitarra
    category: 29. Il tempo libero
  - text: swimming pool
    answer: piscina
    accept: [la piscina]
    note: la piscina
    category: 29. Il tempo libero
  - text: to sing
    answer: cantare
    category: 29. Il tempo libero
  - text: to dance
    answer: ballare
    accept: [danzare]
    category: 29. Il tempo libero
  - text: to swim
    answer: nuotare
    category: 29. Il tempo libero
  - text: to jump
    answer: saltare
    category: 29. Il tempo libero
  - text: to win
    answer: vincere
    category: 29. Il tempo libero
  - text: to lose
    answer: perdere
    category: 29. Il tempo libero
  - text: to travel
    answer: viaggiare
    category: 29. Il tempo libero
  - text: to visit
    answer: visitare
    accept: [andare a trovare]
    category: 29. Il tempo libero
  - text: to invite
    answer: invitare
    category: 29. Il tempo libero
  - text: to arrive
    answer: arrivare
    accept: [giungere]
    category: 30. Altri verbi e aggettivi
  - text: to go out
    answer: uscire
    category: 30. Altri verbi e aggettivi
  - text: to go in
    answer: entrare
    category: 30. Altri verbi e aggettivi
  - text: to come back
    answer: tornare
    accept: [ritornare]
    category: 30. Altri verbi e aggettivi
  - text: to stay
    answer: restare
    accept: [rimanere, stare]
    category: 30. Altri verbi e aggettivi
  - text: to bring
    answer: portare
    category: 30. Altri verbi e aggettivi
  - text: to send
    answer: mandare
    accept: [inviare, spedire]
    category: 30. Altri verbi e aggettivi
  - text: to look for
    answer: cercare
    category: 30. Altri verbi e aggettivi
  - text: to use
    answer: usare
    accept: [utilizzare, adoperare]
    category: 30. Altri verbi e aggettivi
  - text: to change
    answer: cambiare
    category: 30. Altri verbi e aggettivi
  - text: to fall
    answer: cadere
    accept: [cascare]
    category: 30. Altri verbi e aggettivi
  - text: to believe
    answer: credere
    category: 30. Altri verbi e aggettivi
  - text: full
    answer: pieno
    accept: [piena]
    category: 30. Altri verbi e aggettivi
  - text: empty
    answer: vuoto
    accept: [vuota]
    category: 30. Altri verbi e aggettivi
  - text: dirty
    answer: sporco
    accept: [sporca]
    category: 30. Altri verbi e aggettivi
  - text: heavy
    answer: pesante
    category: 30. Altri verbi e aggettivi
  - text: wet
    answer: bagnato
    accept: [bagnata]
    category: 30. Altri verbi e aggettivi
  - text: dry
    answer: asciutto
    accept: [asciutta, secco, secca]
    category: 30. Altri verbi e aggettivi
  - text: dangerous
    answer: pericoloso
    accept: [pericolosa]
    category: 30. Altri verbi e aggettivi
  - text: different
    answer: diverso
    accept: [diversa, differente]
    category: 30. Altri verbi e aggettivi

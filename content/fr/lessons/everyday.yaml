title: "French: everyday words"
description: 600 everyday words in French, in 30 lessons of 20
language: fr
text_language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-checked
questions:
  - text: hello
    answer: bonjour
    accept: [salut, coucou]
    category: 1. Les salutations
  - text: goodbye
    answer: au revoir
    accept: [salut, adieu]
    category: 1. Les salutations
  - text: good morning
    answer: bonjour
    category: 1. Les salutations
  - text: good evening
    answer: bonsoir
    category: 1. Les salutations
  - text: good night
    answer: bonne nuit
    category: 1. Les salutations
  - text: please
    answer: s'il vous plaît
    accept: [s'il te plaît, s'il vous plait, s'il te plait]
    category: 1. Les salutations
  - text: thank you
    answer: merci
    category: 1. Les salutations
  - text: you're welcome
    answer: de rien
    accept: [je vous en prie, je t'en prie, il n'y a pas de quoi, pas de quoi, avec plaisir]
    category: 1. Les salutations
  - text: sorry
    answer: pardon
    accept: [désolé, désolée, je suis désolé, je suis désolée, excusez-moi, excuse-moi]
    category: 1. Les salutations
  - text: excuse me
    answer: excusez-moi
    accept: [excuse-moi, pardon]
    category: 1. Les salutations
  - text: "yes"
    answer: oui
    category: 1. Les salutations
  - text: "no"
    answer: non
    category: 1. Les salutations
  - text: maybe
    answer: peut-être
    category: 1. Les salutations
  - text: welcome
    answer: bienvenue
    accept: [bienvenu]
    category: 1. Les salutations
  - text: see you soon
    answer: à bientôt
    accept: [à plus tard, à tout à l'heure]
    category: 1. Les salutations
  - text: "how are you?"
    answer: comment ça va
    accept: [ça va, comment allez-vous, comment vas-tu, comment tu vas]
    category: 1. Les salutations
  - text: my name is
    answer: je m'appelle
    accept: [mon nom est]
    category: 1. Les salutations
  - text: I don't understand
    answer: je ne comprends pas
    category: 1. Les salutations
  - text: good luck
    answer: bonne chance
    category: 1. Les salutations
  - text: congratulations
    answer: félicitations
    accept: [bravo, toutes mes félicitations]
    category: 1. Les salutations
  - text: one
    answer: un
    accept: [une]
    category: 2. Les nombres jusqu'à 20
  - text: two
    answer: deux
    category: 2. Les nombres jusqu'à 20
  - text: three
    answer: trois
    category: 2. Les nombres jusqu'à 20
  - text: four
    answer: quatre
    category: 2. Les nombres jusqu'à 20
  - text: five
    answer: cinq
    category: 2. Les nombres jusqu'à 20
  - text: six
    answer: six
    category: 2. Les nombres jusqu'à 20
  - text: seven
    answer: sept
    category: 2. Les nombres jusqu'à 20
  - text: eight
    answer: huit
    category: 2. Les nombres jusqu'à 20
  - text: nine
    answer: neuf
    category: 2. Les nombres jusqu'à 20
  - text: ten
    answer: dix
    category: 2. Les nombres jusqu'à 20
  - text: eleven
    answer: onze
    category: 2. Les nombres jusqu'à 20
  - text: twelve
    answer: douze
    category: 2. Les nombres jusqu'à 20
  - text: thirteen
    answer: treize
    category: 2. Les nombres jusqu'à 20
  - text: fourteen
    answer: quatorze
    category: 2. Les nombres jusqu'à 20
  - text: fifteen
    answer: quinze
    category: 2. Les nombres jusqu'à 20
  - text: sixteen
    answer: seize
    category: 2. Les nombres jusqu'à 20
  - text: seventeen
    answer: dix-sept
    category: 2. Les nombres jusqu'à 20
  - text: eighteen
    answer: dix-huit
    category: 2. Les nombres jusqu'à 20
  - text: nineteen
    answer: dix-neuf
    category: 2. Les nombres jusqu'à 20
  - text: twenty
    answer: vingt
    category: 2. Les nombres jusqu'à 20
  - text: zero
    answer: zéro
    category: 3. Les grands nombres et les quantités
  - text: thirty
    answer: trente
    category: 3. Les grands nombres et les quantités
  - text: forty
    answer: quarante
    category: 3. Les grands nombres et les quantités
  - text: fifty
    answer: cinquante
    category: 3. Les grands nombres et les quantités
  - text: sixty
    answer: soixante
    category: 3. Les grands nombres et les quantités
  - text: seventy
    answer: soixante-dix
    accept: [septante]
    category: 3. Les grands nombres et les quantités
  - text: eighty
    answer: quatre-vingts
    accept: [huitante, octante]
    category: 3. Les grands nombres et les quantités
  - text: ninety
    answer: quatre-vingt-dix
    accept: [nonante]
    category: 3. Les grands nombres et les quantités
  - text: hundred
    answer: cent
    category: 3. Les grands nombres et les quantités
  - text: thousand
    answer: mille
    category: 3. Les grands nombres et les quantités
  - text: million
    answer: million
    accept: [le million, un million]
    note: le million
    category: 3. Les grands nombres et les quantités
  - text: first
    answer: premier
    accept: [première]
    category: 3. Les grands nombres et les quantités
  - text: second (2nd)
    answer: deuxième
    accept: [second, seconde]
    category: 3. Les grands nombres et les quantités
  - text: third (3rd)
    answer: troisième
    category: 3. Les grands nombres et les quantités
  - text: last (final)
    answer: dernier
    accept: [dernière]
    category: 3. Les grands nombres et les quantités
  - text: half
    answer: moitié
    accept: [la moitié, demi, demie]
    note: la moitié
    category: 3. Les grands nombres et les quantités
  - text: a lot
    answer: beaucoup
    category: 3. Les grands nombres et les quantités
  - text: a little
    answer: un peu
    category: 3. Les grands nombres et les quantités
  - text: more
    answer: plus
    accept: [davantage]
    category: 3. Les grands nombres et les quantités
  - text: less
    answer: moins
    category: 3. Les grands nombres et les quantités
  - text: Monday
    answer: lundi
    accept: [le lundi]
    note: le lundi
    category: 4. Les jours et l'heure
  - text: Tuesday
    answer: mardi
    accept: [le mardi]
    note: le mardi
    category: 4. Les jours et l'heure
  - text: Wednesday
    answer: mercredi
    accept: [le mercredi]
    note: le mercredi
    category: 4. Les jours et l'heure
  - text: Thursday
    answer: jeudi
    accept: [le jeudi]
    note: le jeudi
    category: 4. Les jours et l'heure
  - text: Friday
    answer: vendredi
    accept: [le vendredi]
    note: le vendredi
    category: 4. Les jours et l'heure
  - text: Saturday
    answer: samedi
    accept: [le samedi]
    note: le samedi
    category: 4. Les jours et l'heure
  - text: Sunday
    answer: dimanche
    accept: [le dimanche]
    note: le dimanche
    category: 4. Les jours et l'heure
  - text: day
    answer: jour
    accept: [le jour, la journée]
    note: le jour
    category: 4. Les jours et l'heure
  - text: week
    answer: semaine
    accept: [la semaine]
    note: la semaine
    category: 4. Les jours et l'heure
  - text: weekend
    answer: week-end
    accept: [le week-end, le weekend, la fin de semaine]
    note: le week-end
    category: 4. Les jours et l'heure
  - text: today
    answer: aujourd'hui
    category: 4. Les jours et l'heure
  - text: tomorrow
    answer: demain
    category: 4. Les jours et l'heure
  - text: yesterday
    answer: hier
    category: 4. Les jours et l'heure
  - text: afternoon
    answer: après-midi
    accept: [l'après-midi]
    note: l'après-midi (m.)
    category: 4. Les jours et l'heure
  - text: evening
    answer: soir
    accept: [le soir, la soirée]
    note: le soir
    category: 4. Les jours et l'heure
  - text: night
    answer: nuit
    accept: [la nuit]
    note: la nuit
    category: 4. Les jours et l'heure
  - text: hour
    answer: heure
    accept: [l'heure]
    note: l'heure (f.)
    category: 4. Les jours et l'heure
  - text: minute
    answer: minute
    accept: [la minute]
    note: la minute
    category: 4. Les jours et l'heure
  - text: noon
    answer: midi
    accept: [le midi]
    category: 4. Les jours et l'heure
  - text: midnight
    answer: minuit
    accept: [le minuit]
    category: 4. Les jours et l'heure
  - text: January
    answer: janvier
    category: 5. Les mois et les saisons
  - text: February
    answer: février
    category: 5. Les mois et les saisons
  - text: March
    answer: mars
    category: 5. Les mois et les saisons
  - text: April
    answer: avril
    category: 5. Les mois et les saisons
  - text: May
    answer: mai
    category: 5. Les mois et les saisons
  - text: June
    answer: juin
    category: 5. Les mois et les saisons
  - text: July
    answer: juillet
    category: 5. Les mois et les saisons
  - text: August
    answer: août
    accept: [aout]
    category: 5. Les mois et les saisons
  - text: September
    answer: septembre
    category: 5. Les mois et les saisons
  - text: October
    answer: octobre
    category: 5. Les mois et les saisons
  - text: November
    answer: novembre
    category: 5. Les mois et les saisons
  - text: December
    answer: décembre
    category: 5. Les mois et les saisons
  - text: spring (season)
    answer: printemps
    accept: [le printemps]
    note: le printemps
    category: 5. Les mois et les saisons
  - text: summer
    answer: été
    accept: [l'été]
    note: l'été (m.)
    category: 5. Les mois et les saisons
  - text: autumn
    answer: automne
    accept: [l'automne]
    note: l'automne (m.)
    category: 5. Les mois et les saisons
  - text: winter
    answer: hiver
    accept: [l'hiver]
    note: l'hiver (m.)
    category: 5. Les mois et les saisons
  - text: month
    answer: mois
    accept: [le mois]
    note: le mois
    category: 5. Les mois et les saisons
  - text: year
    answer: année
    accept: [l'année, l'an]
    note: l'année (f.)
    category: 5. Les mois et les saisons
  - text: birthday
    answer: anniversaire
    accept: [l'anniversaire]
    note: l'anniversaire (m.)
    category: 5. Les mois et les saisons
  - text: date (in a calendar)
    answer: date
    accept: [la date]
    note: la date
    category: 5. Les mois et les saisons
  - text: colour
    answer: couleur
    accept: [la couleur]
    note: la couleur
    category: 6. Les couleurs et les formes
  - text: red
    answer: rouge
    category: 6. Les couleurs et les formes
  - text: blue
    answer: bleu
    accept: [bleue]
    category: 6. Les couleurs et les formes
  - text: green
    answer: vert
    accept: [verte]
    category: 6. Les couleurs et les formes
  - text: yellow
    answer: jaune
    category: 6. Les couleurs et les formes
  - text: black
    answer: noir
    accept: [noire]
    category: 6. Les couleurs et les formes
  - text: white
    answer: blanc
    accept: [blanche]
    category: 6. Les couleurs et les formes
  - text: grey
    answer: gris
    accept: [grise]
    category: 6. Les couleurs et les formes
  - text: brown
    answer: marron
    accept: [brun, brune]
    category: 6. Les couleurs et les formes
  - text: pink
    answer: rose
    category: 6. Les couleurs et les formes
  - text: purple
    answer: violet
    accept: [violette, mauve, pourpre]
    category: 6. Les couleurs et les formes
  - text: orange (colour)
    answer: orange
    category: 6. Les couleurs et les formes
  - text: dark
    answer: foncé
    accept: [foncée, sombre]
    category: 6. Les couleurs et les formes
  - text: circle
    answer: cercle
    accept: [le cercle, le rond]
    note: le cercle
    category: 6. Les couleurs et les formes
  - text: square (shape)
    answer: carré
    accept: [le carré]
    note: le carré
    category: 6. Les couleurs et les formes
  - text: triangle
    answer: triangle
    accept: [le triangle]
    note: le triangle
    category: 6. Les couleurs et les formes
  - text: rectangle
    answer: rectangle
    accept: [le rectangle]
    note: le rectangle
    category: 6. Les couleurs et les formes
  - text: line
    answer: ligne
    accept: [la ligne, le trait]
    note: la ligne
    category: 6. Les couleurs et les formes
  - text: shape
    answer: forme
    accept: [la forme]
    note: la forme
    category: 6. Les couleurs et les formes
  - text: size
    answer: taille
    accept: [la taille, la grandeur, la dimension]
    note: la taille
    category: 6. Les couleurs et les formes
  - text: family
    answer: famille
    accept: [la famille]
    note: la famille
    category: 7. La famille
  - text: mother
    answer: mère
    accept: [la mère, la maman]
    note: la mère
    category: 7. La famille
  - text: father
    answer: père
    accept: [le père, le papa]
    note: le père
    category: 7. La famille
  - text: parents
    answer: parents
    accept: [les parents]
    note: les parents (m. pl.)
    category: 7. La famille
  - text: son
    answer: fils
    accept: [le fils]
    note: le fils
    category: 7. La famille
  - text: daughter
    answer: fille
    accept: [la fille]
    note: la fille
    category: 7. La famille
  - text: brother
    answer: frère
    accept: [le frère]
    note: le frère
    category: 7. La famille
  - text: sister
    answer: sœur
    accept: [la sœur, la soeur]
    note: la sœur
    category: 7. La famille
  - text: grandmother
    answer: grand-mère
    accept: [la grand-mère, la mamie, la grand-maman]
    note: la grand-mère
    category: 7. La famille
  - text: grandfather
    answer: grand-père
    accept: [le grand-père, le papi, le papy, le grand-papa]
    note: le grand-père
    category: 7. La famille
  - text: uncle
    answer: oncle
    accept: [l'oncle]
    note: l'oncle (m.)
    category: 7. La famille
  - text: aunt
    answer: tante
    accept: [la tante]
    note: la tante
    category: 7. La famille
  - text: cousin (male)
    answer: cousin
    accept: [le cousin]
    note: le cousin
    category: 7. La famille
  - text: husband
    answer: mari
    accept: [le mari, l'époux]
    note: le mari
    category: 7. La famille
  - text: wife
    answer: femme
    accept: [la femme, l'épouse]
    note: la femme
    category: 7. La famille
  - text: baby
    answer: bébé
    accept: [le bébé]
    note: le bébé
    category: 7. La famille
  - text: child
    answer: enfant
    accept: [l'enfant]
    note: l'enfant (m.)
    category: 7. La famille
  - text: nephew
    answer: neveu
    accept: [le neveu]
    note: le neveu
    category: 7. La famille
  - text: niece
    answer: nièce
    accept: [la nièce]
    note: la nièce
    category: 7. La famille
  - text: twin (male)
    answer: jumeau
    accept: [le jumeau]
    note: le jumeau
    category: 7. La famille
  - text: man
    answer: homme
    accept: [l'homme]
    note: l'homme (m.)
    category: 8. Les gens
  - text: woman
    answer: femme
    accept: [la femme]
    note: la femme
    category: 8. Les gens
  - text: boy
    answer: garçon
    accept: [le garçon]
    note: le garçon
    category: 8. Les gens
  - text: girl
    answer: fille
    accept: [la fille, la jeune fille, la fillette, la petite fille]
    note: la fille
    category: 8. Les gens
  - text: friend (male)
    answer: ami
    accept: [l'ami, le copain]
    note: l'ami (m.)
    category: 8. Les gens
  - text: neighbour (male)
    answer: voisin
    accept: [le voisin]
    note: le voisin
    category: 8. Les gens
  - text: person
    answer: personne
    accept: [la personne]
    note: la personne
    category: 8. Les gens
  - text: people
    answer: gens
    accept: [les gens, les personnes]
    note: les gens (m. pl.)
    category: 8. Les gens
  - text: adult
    answer: adulte
    accept: [l'adulte]
    note: l'adulte (m.)
    category: 8. Les gens
  - text: name
    answer: nom
    accept: [le nom, le prénom]
    note: le nom
    category: 8. Les gens
  - text: surname
    answer: nom de famille
    accept: [le nom de famille, le nom]
    note: le nom de famille
    category: 8. Les gens
  - text: age
    answer: âge
    accept: [l'âge]
    note: l'âge (m.)
    category: 8. Les gens
  - text: address
    answer: adresse
    accept: [l'adresse]
    note: l'adresse (f.)
    category: 8. Les gens
  - text: guest (male)
    answer: invité
    accept: [l'invité, l'hôte]
    note: l'invité (m.)
    category: 8. Les gens
  - text: I
    answer: je
    accept: [moi]
    category: 8. Les gens
  - text: you (one friend)
    answer: tu
    accept: [toi]
    category: 8. Les gens
  - text: he
    answer: il
    accept: [lui]
    category: 8. Les gens
  - text: she
    answer: elle
    category: 8. Les gens
  - text: we
    answer: nous
    accept: ["on"]
    category: 8. Les gens
  - text: they
    answer: ils
    accept: [elles, eux]
    category: 8. Les gens
  - text: to be
    answer: être
    category: 9. Les verbes les plus courants
  - text: to have
    answer: avoir
    category: 9. Les verbes les plus courants
  - text: to do
    answer: faire
    category: 9. Les verbes les plus courants
  - text: to go
    answer: aller
    category: 9. Les verbes les plus courants
  - text: to come
    answer: venir
    category: 9. Les verbes les plus courants
  - text: to want
    answer: vouloir
    category: 9. Les verbes les plus courants
  - text: to be able to
    answer: pouvoir
    accept: [être capable de]
    category: 9. Les verbes les plus courants
  - text: to have to
    answer: devoir
    accept: [être obligé de]
    category: 9. Les verbes les plus courants
  - text: to say
    answer: dire
    category: 9. Les verbes les plus courants
  - text: to see
    answer: voir
    category: 9. Les verbes les plus courants
  - text: to know (a fact)
    answer: savoir
    category: 9. Les verbes les plus courants
  - text: to give
    answer: donner
    category: 9. Les verbes les plus courants
  - text: to take
    answer: prendre
    category: 9. Les verbes les plus courants
  - text: to put
    answer: mettre
    accept: [poser, placer]
    category: 9. Les verbes les plus courants
  - text: to find
    answer: trouver
    category: 9. Les verbes les plus courants
  - text: to think
    answer: penser
    accept: [réfléchir]
    category: 9. Les verbes les plus courants
  - text: to speak
    answer: parler
    category: 9. Les verbes les plus courants
  - text: to live (be alive)
    answer: vivre
    category: 9. Les verbes les plus courants
  - text: to need
    answer: avoir besoin
    accept: [avoir besoin de]
    category: 9. Les verbes les plus courants
  - text: to love
    answer: aimer
    accept: [adorer]
    category: 9. Les verbes les plus courants
  - text: body
    answer: corps
    accept: [le corps]
    note: le corps
    category: 10. Le corps
  - text: head
    answer: tête
    accept: [la tête]
    note: la tête
    category: 10. Le corps
  - text: face
    answer: visage
    accept: [le visage, la figure, la face]
    note: le visage
    category: 10. Le corps
  - text: hair
    answer: cheveux
    accept: [les cheveux, le cheveu, la chevelure, le poil]
    note: les cheveux (m. pl.)
    category: 10. Le corps
  - text: eye
    answer: œil
    accept: [l'œil, l'oeil]
    note: l'œil (m.)
    category: 10. Le corps
  - text: ear
    answer: oreille
    accept: [l'oreille]
    note: l'oreille (f.)
    category: 10. Le corps
  - text: nose
    answer: nez
    accept: [le nez]
    note: le nez
    category: 10. Le corps
  - text: mouth
    answer: bouche
    accept: [la bouche]
    note: la bouche
    category: 10. Le corps
  - text: tooth
    answer: dent
    accept: [la dent]
    note: la dent
    category: 10. Le corps
  - text: neck
    answer: cou
    accept: [le cou]
    note: le cou
    category: 10. Le corps
  - text: shoulder
    answer: épaule
    accept: [l'épaule]
    note: l'épaule (f.)
    category: 10. Le corps
  - text: arm
    answer: bras
    accept: [le bras]
    note: le bras
    category: 10. Le corps
  - text: hand
    answer: main
    accept: [la main]
    note: la main
    category: 10. Le corps
  - text: finger
    answer: doigt
    accept: [le doigt]
    note: le doigt
    category: 10. Le corps
  - text: back (of the body)
    answer: dos
    accept: [le dos]
    note: le dos
    category: 10. Le corps
  - text: stomach
    answer: ventre
    accept: [le ventre, l'estomac]
    note: le ventre
    category: 10. Le corps
  - text: leg
    answer: jambe
    accept: [la jambe]
    note: la jambe
    category: 10. Le corps
  - text: knee
    answer: genou
    accept: [le genou]
    note: le genou
    category: 10. Le corps
  - text: foot
    answer: pied
    accept: [le pied]
    note: le pied
    category: 10. Le corps
  - text: heart
    answer: cœur
    accept: [le cœur, le coeur]
    note: le cœur
    category: 10. Le corps
  - text: school
    answer: école
    accept: [l'école]
    note: l'école (f.)
    category: 11. L'école
  - text: teacher (male)
    answer: professeur
    accept: [le professeur, l'enseignant, le prof, le maître, l'instituteur]
    note: le professeur
    category: 11. L'école
  - text: pupil (male)
    answer: élève
    accept: [l'élève, l'écolier]
    note: l'élève (m.)
    category: 11. L'école
  - text: classroom
    answer: salle de classe
    accept: [la salle de classe, la classe, la salle de cours]
    note: la salle de classe
    category: 11. L'école
  - text: lesson
    answer: leçon
    accept: [la leçon, le cours]
    note: la leçon
    category: 11. L'école
  - text: homework
    answer: devoirs
    accept: [les devoirs, le devoir]
    note: les devoirs (m. pl.)
    category: 11. L'école
  - text: book
    answer: livre
    accept: [le livre]
    note: le livre
    category: 11. L'école
  - text: exercise book
    answer: cahier
    accept: [le cahier]
    note: le cahier
    category: 11. L'école
  - text: pen
    answer: stylo
    accept: [le stylo]
    note: le stylo
    category: 11. L'école
  - text: pencil
    answer: crayon
    accept: [le crayon, le crayon à papier, le crayon de papier]
    note: le crayon
    category: 11. L'école
  - text: eraser
    answer: gomme
    accept: [la gomme]
    note: la gomme
    category: 11. L'école
  - text: ruler (for measuring)
    answer: règle
    accept: [la règle]
    note: la règle
    category: 11. L'école
  - text: schoolbag
    answer: cartable
    accept: [le cartable, le sac d'école, le sac à dos]
    note: le cartable
    category: 11. L'école
  - text: blackboard
    answer: tableau
    accept: [le tableau, le tableau noir]
    note: le tableau
    category: 11. L'école
  - text: question
    answer: question
    accept: [la question]
    note: la question
    category: 11. L'école
  - text: answer
    answer: réponse
    accept: [la réponse]
    note: la réponse
    category: 11. L'école
  - text: exam
    answer: examen
    accept: [l'examen]
    note: l'examen (m.)
    category: 11. L'école
  - text: word
    answer: mot
    accept: [le mot]
    note: le mot
    category: 11. L'école
  - text: page
    answer: page
    accept: [la page]
    note: la page
    category: 11. L'école
  - text: dictionary
    answer: dictionnaire
    accept: [le dictionnaire]
    note: le dictionnaire
    category: 11. L'école
  - text: food
    answer: nourriture
    accept: [la nourriture, les aliments, l'aliment]
    note: la nourriture
    category: 12. La nourriture
  - text: bread
    answer: pain
    accept: [le pain]
    note: le pain
    category: 12. La nourriture
  - text: butter
    answer: beurre
    accept: [le beurre]
    note: le beurre
    category: 12. La nourriture
  - text: cheese
    answer: fromage
    accept: [le fromage]
    note: le fromage
    category: 12. La nourriture
  - text: egg
    answer: œuf
    accept: [l'œuf, l'oeuf]
    note: l'œuf (m.)
    category: 12. La nourriture
  - text: meat
    answer: viande
    accept: [la viande]
    note: la viande
    category: 12. La nourriture
  - text: chicken
    answer: poulet
    accept: [le poulet]
    note: le poulet
    category: 12. La nourriture
  - text: fish
    answer: poisson
    accept: [le poisson]
    note: le poisson
    category: 12. La nourriture
  - text: rice
    answer: riz
    accept: [le riz]
    note: le riz
    category: 12. La nourriture
  - text: pasta
    answer: pâtes
    accept: [les pâtes]
    note: les pâtes (f. pl.)
    category: 12. La nourriture
  - text: soup
    answer: soupe
    accept: [la soupe, le potage]
    note: la soupe
    category: 12. La nourriture
  - text: salad
    answer: salade
    accept: [la salade]
    note: la salade
    category: 12. La nourriture
  - text: sugar
    answer: sucre
    accept: [le sucre]
    note: le sucre
    category: 12. La nourriture
  - text: salt
    answer: sel
    accept: [le sel]
    note: le sel
    category: 12. La nourriture
  - text: pepper (spice)
    answer: poivre
    accept: [le poivre]
    note: le poivre
    category: 12. La nourriture
  - text: oil
    answer: huile
    accept: [l'huile]
    note: l'huile (f.)
    category: 12. La nourriture
  - text: flour
    answer: farine
    accept: [la farine]
    note: la farine
    category: 12. La nourriture
  - text: cake
    answer: gâteau
    accept: [le gâteau]
    note: le gâteau
    category: 12. La nourriture
  - text: chocolate
    answer: chocolat
    accept: [le chocolat]
    note: le chocolat
    category: 12. La nourriture
  - text: ice cream
    answer: glace
    accept: [la glace, la crème glacée]
    note: la glace
    category: 12. La nourriture
  - text: water
    answer: eau
    accept: [l'eau]
    note: l'eau (f.)
    category: 13. Les repas et les boissons
  - text: milk
    answer: lait
    accept: [le lait]
    note: le lait
    category: 13. Les repas et les boissons
  - text: coffee
    answer: café
    accept: [le café]
    note: le café
    category: 13. Les repas et les boissons
  - text: tea
    answer: thé
    accept: [le thé]
    note: le thé
    category: 13. Les repas et les boissons
  - text: juice
    answer: jus
    accept: [le jus]
    note: le jus
    category: 13. Les repas et les boissons
  - text: breakfast
    answer: petit-déjeuner
    accept: [le petit-déjeuner, le petit déjeuner]
    note: le petit-déjeuner
    category: 13. Les repas et les boissons
  - text: lunch
    answer: déjeuner
    accept: [le déjeuner, le repas de midi]
    note: le déjeuner
    category: 13. Les repas et les boissons
  - text: dinner
    answer: dîner
    accept: [le dîner, le diner, le souper]
    note: le dîner
    category: 13. Les repas et les boissons
  - text: restaurant
    answer: restaurant
    accept: [le restaurant]
    note: le restaurant
    category: 13. Les repas et les boissons
  - text: menu
    answer: menu
    accept: [le menu, la carte]
    note: le menu
    category: 13. Les repas et les boissons
  - text: bill (in a restaurant)
    answer: addition
    accept: [l'addition, la note]
    note: l'addition (f.)
    category: 13. Les repas et les boissons
  - text: waiter
    answer: serveur
    accept: [le serveur, le garçon]
    note: le serveur
    category: 13. Les repas et les boissons
  - text: plate
    answer: assiette
    accept: [l'assiette]
    note: l'assiette (f.)
    category: 13. Les repas et les boissons
  - text: glass (for drinking)
    answer: verre
    accept: [le verre]
    note: le verre
    category: 13. Les repas et les boissons
  - text: cup
    answer: tasse
    accept: [la tasse]
    note: la tasse
    category: 13. Les repas et les boissons
  - text: bottle
    answer: bouteille
    accept: [la bouteille]
    note: la bouteille
    category: 13. Les repas et les boissons
  - text: knife
    answer: couteau
    accept: [le couteau]
    note: le couteau
    category: 13. Les repas et les boissons
  - text: fork
    answer: fourchette
    accept: [la fourchette]
    note: la fourchette
    category: 13. Les repas et les boissons
  - text: spoon
    answer: cuillère
    accept: [la cuillère, la cuiller]
    note: la cuillère
    category: 13. Les repas et les boissons
  - text: sandwich
    answer: sandwich
    accept: [le sandwich]
    note: le sandwich
    category: 13. Les repas et les boissons
  - text: fruit
    answer: fruit
    accept: [le fruit, les fruits]
    note: le fruit
    category: 14. Les fruits et les légumes
  - text: vegetable
    answer: légume
    accept: [le légume]
    note: le légume
    category: 14. Les fruits et les légumes
  - text: apple
    answer: pomme
    accept: [la pomme]
    note: la pomme
    category: 14. Les fruits et les légumes
  - text: pear
    answer: poire
    accept: [la poire]
    note: la poire
    category: 14. Les fruits et les légumes
  - text: banana
    answer: banane
    accept: [la banane]
    note: la banane
    category: 14. Les fruits et les légumes
  - text: strawberry
    answer: fraise
    accept: [la fraise]
    note: la fraise
    category: 14. Les fruits et les légumes
  - text: grapes
    answer: raisin
    accept: [le raisin, les raisins]
    note: le raisin
    category: 14. Les fruits et les légumes
  - text: lemon
    answer: citron
    accept: [le citron]
    note: le citron
    category: 14. Les fruits et les légumes
  - text: peach
    answer: pêche
    accept: [la pêche]
    note: la pêche
    category: 14. Les fruits et les légumes
  - text: cherry
    answer: cerise
    accept: [la cerise]
    note: la cerise
    category: 14. Les fruits et les légumes
  - text: watermelon
    answer: pastèque
    accept: [la pastèque, le melon d'eau]
    note: la pastèque
    category: 14. Les fruits et les légumes
  - text: pineapple
    answer: ananas
    accept: [l'ananas]
    note: l'ananas (m.)
    category: 14. Les fruits et les légumes
  - text: potato
    answer: pomme de terre
    accept: [la pomme de terre, la patate]
    note: la pomme de terre
    category: 14. Les fruits et les légumes
  - text: tomato
    answer: tomate
    accept: [la tomate]
    note: la tomate
    category: 14. Les fruits et les légumes
  - text: carrot
    answer: carotte
    accept: [la carotte]
    note: la carotte
    category: 14. Les fruits et les légumes
  - text: onion
    answer: oignon
    accept: [l'oignon, l'ognon]
    note: l'oignon (m.)
    category: 14. Les fruits et les légumes
  - text: garlic
    answer: ail
    accept: [l'ail]
    note: l'ail (m.)
    category: 14. Les fruits et les légumes
  - text: cucumber
    answer: concombre
    accept: [le concombre]
    note: le concombre
    category: 14. Les fruits et les légumes
  - text: beans
    answer: haricots
    accept: [les haricots]
    note: les haricots (m. pl.)
    category: 14. Les fruits et les légumes
  - text: lettuce
    answer: laitue
    accept: [la laitue, la salade]
    note: la laitue
    category: 14. Les fruits et les légumes
  - text: good
    answer: bon
    accept: [bonne]
    category: 15. Les adjectifs les plus courants
  - text: bad
    answer: mauvais
    accept: [mauvaise]
    category: 15. Les adjectifs les plus courants
  - text: big
    answer: grand
    accept: [grande, gros, grosse]
    category: 15. Les adjectifs les plus courants
  - text: small
    answer: petit
    accept: [petite]
    category: 15. Les adjectifs les plus courants
  - text: new
    answer: nouveau
    accept: [nouvelle, nouvel, neuf, neuve]
    category: 15. Les adjectifs les plus courants
  - text: old
    answer: vieux
    accept: [vieille, vieil, âgé, âgée, ancien, ancienne]
    category: 15. Les adjectifs les plus courants
  - text: young
    answer: jeune
    category: 15. Les adjectifs les plus courants
  - text: long
    answer: long
    accept: [longue]
    category: 15. Les adjectifs les plus courants
  - text: short (not long)
    answer: court
    accept: [courte]
    category: 15. Les adjectifs les plus courants
  - text: hot
    answer: chaud
    accept: [chaude]
    category: 15. Les adjectifs les plus courants
  - text: cold
    answer: froid
    accept: [froide]
    category: 15. Les adjectifs les plus courants
  - text: easy
    answer: facile
    accept: [simple]
    category: 15. Les adjectifs les plus courants
  - text: difficult
    answer: difficile
    accept: [dur, dure]
    category: 15. Les adjectifs les plus courants
  - text: beautiful
    answer: beau
    accept: [belle, bel, joli, jolie]
    category: 15. Les adjectifs les plus courants
  - text: ugly
    answer: laid
    accept: [laide, moche]
    category: 15. Les adjectifs les plus courants
  - text: fast
    answer: rapide
    accept: [vite]
    category: 15. Les adjectifs les plus courants
  - text: slow
    answer: lent
    accept: [lente]
    category: 15. Les adjectifs les plus courants
  - text: important
    answer: important
    accept: [importante]
    category: 15. Les adjectifs les plus courants
  - text: "true"
    answer: vrai
    accept: [vraie]
    category: 15. Les adjectifs les plus courants
  - text: "false"
    answer: faux
    accept: [fausse]
    category: 15. Les adjectifs les plus courants
  - text: who
    answer: qui
    category: 16. Les mots interrogatifs et les petits mots
  - text: what
    answer: quoi
    accept: [que, qu'est-ce que, quel, quelle]
    category: 16. Les mots interrogatifs et les petits mots
  - text: where
    answer: où
    category: 16. Les mots interrogatifs et les petits mots
  - text: when
    answer: quand
    category: 16. Les mots interrogatifs et les petits mots
  - text: why
    answer: pourquoi
    category: 16. Les mots interrogatifs et les petits mots
  - text: how
    answer: comment
    category: 16. Les mots interrogatifs et les petits mots
  - text: how much
    answer: combien
    category: 16. Les mots interrogatifs et les petits mots
  - text: which
    answer: quel
    accept: [quelle, lequel, laquelle]
    category: 16. Les mots interrogatifs et les petits mots
  - text: and
    answer: et
    category: 16. Les mots interrogatifs et les petits mots
  - text: or
    answer: ou
    accept: [ou bien]
    category: 16. Les mots interrogatifs et les petits mots
  - text: but
    answer: mais
    category: 16. Les mots interrogatifs et les petits mots
  - text: with
    answer: avec
    category: 16. Les mots interrogatifs et les petits mots
  - text: without
    answer: sans
    category: 16. Les mots interrogatifs et les petits mots
  - text: also
    answer: aussi
    accept: [également]
    category: 16. Les mots interrogatifs et les petits mots
  - text: very
    answer: très
    category: 16. Les mots interrogatifs et les petits mots
  - text: only
    answer: seulement
    accept: [uniquement]
    category: 16. Les mots interrogatifs et les petits mots
  - text: everything
    answer: tout
    category: 16. Les mots interrogatifs et les petits mots
  - text: nothing
    answer: rien
    category: 16. Les mots interrogatifs et les petits mots
  - text: something
    answer: quelque chose
    category: 16. Les mots interrogatifs et les petits mots
  - text: someone
    answer: quelqu'un
    category: 16. Les mots interrogatifs et les petits mots
  - text: to eat
    answer: manger
    category: 17. Les verbes de la journée
  - text: to drink
    answer: boire
    category: 17. Les verbes de la journée
  - text: to sleep
    answer: dormir
    category: 17. Les verbes de la journée
  - text: to wake up
    answer: se réveiller
    accept: [réveiller, s'éveiller]
    category: 17. Les verbes de la journée
  - text: to get up
    answer: se lever
    category: 17. Les verbes de la journée
  - text: to wash
    answer: laver
    accept: [se laver]
    category: 17. Les verbes de la journée
  - text: to get dressed
    answer: s'habiller
    category: 17. Les verbes de la journée
  - text: to cook
    answer: cuisiner
    accept: [faire la cuisine, faire cuire, cuire, faire à manger]
    category: 17. Les verbes de la journée
  - text: to clean
    answer: nettoyer
    accept: [faire le ménage]
    category: 17. Les verbes de la journée
  - text: to work
    answer: travailler
    category: 17. Les verbes de la journée
  - text: to play (a game)
    answer: jouer
    category: 17. Les verbes de la journée
  - text: to walk
    answer: marcher
    accept: [se promener, aller à pied]
    category: 17. Les verbes de la journée
  - text: to run
    answer: courir
    category: 17. Les verbes de la journée
  - text: to sit down
    answer: s'asseoir
    accept: [s'assoir]
    category: 17. Les verbes de la journée
  - text: to open
    answer: ouvrir
    category: 17. Les verbes de la journée
  - text: to close
    answer: fermer
    category: 17. Les verbes de la journée
  - text: to begin
    answer: commencer
    accept: [débuter]
    category: 17. Les verbes de la journée
  - text: to finish
    answer: finir
    accept: [terminer]
    category: 17. Les verbes de la journée
  - text: to wait
    answer: attendre
    category: 17. Les verbes de la journée
  - text: to rest
    answer: se reposer
    category: 17. Les verbes de la journée
  - text: house
    answer: maison
    accept: [la maison]
    note: la maison
    category: 18. La maison
  - text: flat (apartment)
    answer: appartement
    accept: [l'appartement]
    note: l'appartement (m.)
    category: 18. La maison
  - text: bedroom
    answer: chambre
    accept: [la chambre, la chambre à coucher]
    note: la chambre
    category: 18. La maison
  - text: kitchen
    answer: cuisine
    accept: [la cuisine]
    note: la cuisine
    category: 18. La maison
  - text: bathroom
    answer: salle de bains
    accept: [la salle de bains, la salle de bain]
    note: la salle de bains
    category: 18. La maison
  - text: living room
    answer: salon
    accept: [le salon, la salle de séjour, le séjour]
    note: le salon
    category: 18. La maison
  - text: garden
    answer: jardin
    accept: [le jardin]
    note: le jardin
    category: 18. La maison
  - text: door
    answer: porte
    accept: [la porte]
    note: la porte
    category: 18. La maison
  - text: window
    answer: fenêtre
    accept: [la fenêtre]
    note: la fenêtre
    category: 18. La maison
  - text: wall
    answer: mur
    accept: [le mur]
    note: le mur
    category: 18. La maison
  - text: floor (of a room)
    answer: sol
    accept: [le sol, le plancher]
    note: le sol
    category: 18. La maison
  - text: roof
    answer: toit
    accept: [le toit]
    note: le toit
    category: 18. La maison
  - text: stairs
    answer: escalier
    accept: [l'escalier, les escaliers]
    note: l'escalier (m.)
    category: 18. La maison
  - text: table
    answer: table
    accept: [la table]
    note: la table
    category: 18. La maison
  - text: chair
    answer: chaise
    accept: [la chaise]
    note: la chaise
    category: 18. La maison
  - text: bed
    answer: lit
    accept: [le lit]
    note: le lit
    category: 18. La maison
  - text: sofa
    answer: canapé
    accept: [le canapé, le sofa, le divan]
    note: le canapé
    category: 18. La maison
  - text: lamp
    answer: lampe
    accept: [la lampe]
    note: la lampe
    category: 18. La maison
  - text: key
    answer: clé
    accept: [la clé, la clef]
    note: la clé
    category: 18. La maison
  - text: mirror
    answer: miroir
    accept: [le miroir, la glace]
    note: le miroir
    category: 18. La maison
  - text: telephone
    answer: téléphone
    accept: [le téléphone]
    note: le téléphone
    category: 19. Les objets du quotidien
  - text: computer
    answer: ordinateur
    accept: [l'ordinateur]
    note: l'ordinateur (m.)
    category: 19. Les objets du quotidien
  - text: television
    answer: télévision
    accept: [la télévision, la télé, le téléviseur]
    note: la télévision
    category: 19. Les objets du quotidien
  - text: fridge
    answer: frigo
    accept: [le frigo, le réfrigérateur, le frigidaire]
    note: le frigo
    category: 19. Les objets du quotidien
  - text: oven
    answer: four
    accept: [le four]
    note: le four
    category: 19. Les objets du quotidien
  - text: shower
    answer: douche
    accept: [la douche]
    note: la douche
    category: 19. Les objets du quotidien
  - text: soap
    answer: savon
    accept: [le savon]
    note: le savon
    category: 19. Les objets du quotidien
  - text: towel
    answer: serviette
    accept: [la serviette, la serviette de bain, la serviette de toilette]
    note: la serviette
    category: 19. Les objets du quotidien
  - text: toothbrush
    answer: brosse à dents
    accept: [la brosse à dents]
    note: la brosse à dents
    category: 19. Les objets du quotidien
  - text: blanket
    answer: couverture
    accept: [la couverture]
    note: la couverture
    category: 19. Les objets du quotidien
  - text: pillow
    answer: oreiller
    accept: [l'oreiller]
    note: l'oreiller (m.)
    category: 19. Les objets du quotidien
  - text: box
    answer: boîte
    accept: [la boîte, la boite, le carton, la caisse]
    note: la boîte
    category: 19. Les objets du quotidien
  - text: paper
    answer: papier
    accept: [le papier]
    note: le papier
    category: 19. Les objets du quotidien
  - text: scissors
    answer: ciseaux
    accept: [les ciseaux]
    note: les ciseaux (m. pl.)
    category: 19. Les objets du quotidien
  - text: umbrella
    answer: parapluie
    accept: [le parapluie]
    note: le parapluie
    category: 19. Les objets du quotidien
  - text: glasses (spectacles)
    answer: lunettes
    accept: [les lunettes]
    note: les lunettes (f. pl.)
    category: 19. Les objets du quotidien
  - text: clock
    answer: horloge
    accept: [l'horloge, la pendule]
    note: l'horloge (f.)
    category: 19. Les objets du quotidien
  - text: gift
    answer: cadeau
    accept: [le cadeau]
    note: le cadeau
    category: 19. Les objets du quotidien
  - text: photo
    answer: photo
    accept: [la photo, la photographie]
    note: la photo
    category: 19. Les objets du quotidien
  - text: newspaper
    answer: journal
    accept: [le journal]
    note: le journal
    category: 19. Les objets du quotidien
  - text: clothes
    answer: vêtements
    accept: [les vêtements, les habits]
    note: les vêtements (m. pl.)
    category: 20. Les vêtements
  - text: shirt
    answer: chemise
    accept: [la chemise]
    note: la chemise
    category: 20. Les vêtements
  - text: T-shirt
    answer: tee-shirt
    accept: [le tee-shirt, le t-shirt]
    note: le tee-shirt
    category: 20. Les vêtements
  - text: trousers
    answer: pantalon
    accept: [le pantalon]
    note: le pantalon
    category: 20. Les vêtements
  - text: skirt
    answer: jupe
    accept: [la jupe]
    note: la jupe
    category: 20. Les vêtements
  - text: dress
    answer: robe
    accept: [la robe]
    note: la robe
    category: 20. Les vêtements
  - text: coat
    answer: manteau
    accept: [le manteau]
    note: le manteau
    category: 20. Les vêtements
  - text: jacket
    answer: veste
    accept: [la veste, le blouson, le veston]
    note: la veste
    category: 20. Les vêtements
  - text: jumper
    answer: pull
    accept: [le pull, le pull-over, le pullover, le chandail]
    note: le pull
    category: 20. Les vêtements
  - text: shoe
    answer: chaussure
    accept: [la chaussure, le soulier]
    note: la chaussure
    category: 20. Les vêtements
  - text: sock
    answer: chaussette
    accept: [la chaussette]
    note: la chaussette
    category: 20. Les vêtements
  - text: boot
    answer: botte
    accept: [la botte]
    note: la botte
    category: 20. Les vêtements
  - text: hat
    answer: chapeau
    accept: [le chapeau]
    note: le chapeau
    category: 20. Les vêtements
  - text: scarf
    answer: écharpe
    accept: [l'écharpe, le foulard]
    note: l'écharpe (f.)
    category: 20. Les vêtements
  - text: glove
    answer: gant
    accept: [le gant]
    note: le gant
    category: 20. Les vêtements
  - text: belt
    answer: ceinture
    accept: [la ceinture]
    note: la ceinture
    category: 20. Les vêtements
  - text: pocket
    answer: poche
    accept: [la poche]
    note: la poche
    category: 20. Les vêtements
  - text: button
    answer: bouton
    accept: [le bouton]
    note: le bouton
    category: 20. Les vêtements
  - text: pyjamas
    answer: pyjama
    accept: [le pyjama]
    note: le pyjama
    category: 20. Les vêtements
  - text: ring (jewellery)
    answer: bague
    accept: [la bague, l'anneau]
    note: la bague
    category: 20. Les vêtements
  - text: to read
    answer: lire
    category: 21. Les verbes pour apprendre
  - text: to write
    answer: écrire
    category: 21. Les verbes pour apprendre
  - text: to listen
    answer: écouter
    category: 21. Les verbes pour apprendre
  - text: to look at
    answer: regarder
    category: 21. Les verbes pour apprendre
  - text: to learn
    answer: apprendre
    category: 21. Les verbes pour apprendre
  - text: to teach
    answer: enseigner
    accept: [apprendre]
    category: 21. Les verbes pour apprendre
  - text: to understand
    answer: comprendre
    category: 21. Les verbes pour apprendre
  - text: to ask (a question)
    answer: demander
    accept: [poser une question, poser]
    category: 21. Les verbes pour apprendre
  - text: to reply
    answer: répondre
    category: 21. Les verbes pour apprendre
  - text: to repeat
    answer: répéter
    category: 21. Les verbes pour apprendre
  - text: to explain
    answer: expliquer
    category: 21. Les verbes pour apprendre
  - text: to remember
    answer: se souvenir
    accept: [se souvenir de, se rappeler]
    category: 21. Les verbes pour apprendre
  - text: to forget
    answer: oublier
    category: 21. Les verbes pour apprendre
  - text: to count
    answer: compter
    category: 21. Les verbes pour apprendre
  - text: to draw
    answer: dessiner
    category: 21. Les verbes pour apprendre
  - text: to translate
    answer: traduire
    category: 21. Les verbes pour apprendre
  - text: to help
    answer: aider
    category: 21. Les verbes pour apprendre
  - text: to choose
    answer: choisir
    category: 21. Les verbes pour apprendre
  - text: to show
    answer: montrer
    category: 21. Les verbes pour apprendre
  - text: to study
    answer: étudier
    category: 21. Les verbes pour apprendre
  - text: city
    answer: ville
    accept: [la ville]
    note: la ville
    category: 22. En ville
  - text: village
    answer: village
    accept: [le village]
    note: le village
    category: 22. En ville
  - text: street
    answer: rue
    accept: [la rue]
    note: la rue
    category: 22. En ville
  - text: shop
    answer: magasin
    accept: [le magasin, la boutique]
    note: le magasin
    category: 22. En ville
  - text: market
    answer: marché
    accept: [le marché]
    note: le marché
    category: 22. En ville
  - text: supermarket
    answer: supermarché
    accept: [le supermarché]
    note: le supermarché
    category: 22. En ville
  - text: bakery
    answer: boulangerie
    accept: [la boulangerie]
    note: la boulangerie
    category: 22. En ville
  - text: bank
    answer: banque
    accept: [la banque]
    note: la banque
    category: 22. En ville
  - text: post office
    answer: poste
    accept: [la poste, le bureau de poste]
    note: la poste
    category: 22. En ville
  - text: library
    answer: bibliothèque
    accept: [la bibliothèque]
    note: la bibliothèque
    category: 22. En ville
  - text: hospital
    answer: hôpital
    accept: [l'hôpital]
    note: l'hôpital (m.)
    category: 22. En ville
  - text: pharmacy
    answer: pharmacie
    accept: [la pharmacie]
    note: la pharmacie
    category: 22. En ville
  - text: museum
    answer: musée
    accept: [le musée]
    note: le musée
    category: 22. En ville
  - text: cinema
    answer: cinéma
    accept: [le cinéma, le ciné]
    note: le cinéma
    category: 22. En ville
  - text: park
    answer: parc
    accept: [le parc, le jardin public]
    note: le parc
    category: 22. En ville
  - text: bridge
    answer: pont
    accept: [le pont]
    note: le pont
    category: 22. En ville
  - text: church
    answer: église
    accept: [l'église]
    note: l'église (f.)
    category: 22. En ville
  - text: mosque
    answer: mosquée
    accept: [la mosquée]
    note: la mosquée
    category: 22. En ville
  - text: hotel
    answer: hôtel
    accept: [l'hôtel]
    note: l'hôtel (m.)
    category: 22. En ville
  - text: police
    answer: police
    accept: [la police]
    note: la police
    category: 22. En ville
  - text: car
    answer: voiture
    accept: [la voiture, l'auto, l'automobile]
    note: la voiture
    category: 23. Les voyages
  - text: bus
    answer: bus
    accept: [le bus, l'autobus, le car, l'autocar]
    note: le bus
    category: 23. Les voyages
  - text: train
    answer: train
    accept: [le train]
    note: le train
    category: 23. Les voyages
  - text: plane
    answer: avion
    accept: [l'avion]
    note: l'avion (m.)
    category: 23. Les voyages
  - text: boat
    answer: bateau
    accept: [le bateau]
    note: le bateau
    category: 23. Les voyages
  - text: bicycle
    answer: vélo
    accept: [le vélo, la bicyclette]
    note: le vélo
    category: 23. Les voyages
  - text: taxi
    answer: taxi
    accept: [le taxi]
    note: le taxi
    category: 23. Les voyages
  - text: station
    answer: gare
    accept: [la gare, la station]
    note: la gare
    category: 23. Les voyages
  - text: airport
    answer: aéroport
    accept: [l'aéroport]
    note: l'aéroport (m.)
    category: 23. Les voyages
  - text: ticket
    answer: billet
    accept: [le billet, le ticket]
    note: le billet
    category: 23. Les voyages
  - text: passport
    answer: passeport
    accept: [le passeport]
    note: le passeport
    category: 23. Les voyages
  - text: suitcase
    answer: valise
    accept: [la valise]
    note: la valise
    category: 23. Les voyages
  - text: map
    answer: carte
    accept: [la carte, le plan]
    note: la carte
    category: 23. Les voyages
  - text: journey
    answer: voyage
    accept: [le voyage, le trajet]
    note: le voyage
    category: 23. Les voyages
  - text: holidays
    answer: vacances
    accept: [les vacances, les congés]
    note: les vacances (f. pl.)
    category: 23. Les voyages
  - text: country
    answer: pays
    accept: [le pays]
    note: le pays
    category: 23. Les voyages
  - text: beach
    answer: plage
    accept: [la plage]
    note: la plage
    category: 23. Les voyages
  - text: traffic lights
    answer: feu rouge
    accept: [le feu rouge, feu, feux, feu de circulation, feu tricolore]
    note: le feu rouge
    category: 23. Les voyages
  - text: border
    answer: frontière
    accept: [la frontière]
    note: la frontière
    category: 23. Les voyages
  - text: tourist (male)
    answer: touriste
    accept: [le touriste]
    note: le touriste
    category: 23. Les voyages
  - text: here
    answer: ici
    category: 24. Où et quand
  - text: there
    answer: là
    accept: [là-bas]
    category: 24. Où et quand
  - text: left (side)
    answer: gauche
    accept: [la gauche, à gauche]
    note: la gauche
    category: 24. Où et quand
  - text: right (side)
    answer: droite
    accept: [la droite, à droite]
    note: la droite
    category: 24. Où et quand
  - text: straight ahead
    answer: tout droit
    category: 24. Où et quand
  - text: near
    answer: près
    accept: [près de, proche]
    category: 24. Où et quand
  - text: far
    answer: loin
    accept: [loin de]
    category: 24. Où et quand
  - text: under
    answer: sous
    accept: [dessous, en dessous, au-dessous, en dessous de, au-dessous de]
    category: 24. Où et quand
  - text: behind
    answer: derrière
    category: 24. Où et quand
  - text: between
    answer: entre
    category: 24. Où et quand
  - text: inside
    answer: dedans
    accept: [à l'intérieur, dans]
    category: 24. Où et quand
  - text: outside
    answer: dehors
    accept: [à l'extérieur]
    category: 24. Où et quand
  - text: north
    answer: nord
    accept: [le nord]
    note: le nord
    category: 24. Où et quand
  - text: south
    answer: sud
    accept: [le sud]
    note: le sud
    category: 24. Où et quand
  - text: east
    answer: est
    accept: [l'est]
    note: l'est (m.)
    category: 24. Où et quand
  - text: west
    answer: ouest
    accept: [l'ouest]
    note: l'ouest (m.)
    category: 24. Où et quand
  - text: now
    answer: maintenant
    category: 24. Où et quand
  - text: always
    answer: toujours
    category: 24. Où et quand
  - text: never
    answer: jamais
    category: 24. Où et quand
  - text: often
    answer: souvent
    accept: [fréquemment]
    category: 24. Où et quand
  - text: sun
    answer: soleil
    accept: [le soleil]
    note: le soleil
    category: 25. Le temps et la nature
  - text: moon
    answer: lune
    accept: [la lune]
    note: la lune
    category: 25. Le temps et la nature
  - text: star
    answer: étoile
    accept: [l'étoile]
    note: l'étoile (f.)
    category: 25. Le temps et la nature
  - text: sky
    answer: ciel
    accept: [le ciel]
    note: le ciel
    category: 25. Le temps et la nature
  - text: cloud
    answer: nuage
    accept: [le nuage]
    note: le nuage
    category: 25. Le temps et la nature
  - text: rain
    answer: pluie
    accept: [la pluie]
    note: la pluie
    category: 25. Le temps et la nature
  - text: snow
    answer: neige
    accept: [la neige]
    note: la neige
    category: 25. Le temps et la nature
  - text: wind
    answer: vent
    accept: [le vent]
    note: le vent
    category: 25. Le temps et la nature
  - text: storm
    answer: tempête
    accept: [la tempête, l'orage]
    note: la tempête
    category: 25. Le temps et la nature
  - text: fog
    answer: brouillard
    accept: [le brouillard, la brume]
    note: le brouillard
    category: 25. Le temps et la nature
  - text: fire
    answer: feu
    accept: [le feu, l'incendie]
    note: le feu
    category: 25. Le temps et la nature
  - text: air
    answer: air
    accept: [l'air]
    note: l'air (m.)
    category: 25. Le temps et la nature
  - text: sea
    answer: mer
    accept: [la mer]
    note: la mer
    category: 25. Le temps et la nature
  - text: river
    answer: rivière
    accept: [la rivière, le fleuve]
    note: la rivière
    category: 25. Le temps et la nature
  - text: lake
    answer: lac
    accept: [le lac]
    note: le lac
    category: 25. Le temps et la nature
  - text: mountain
    answer: montagne
    accept: [la montagne]
    note: la montagne
    category: 25. Le temps et la nature
  - text: forest
    answer: forêt
    accept: [la forêt]
    note: la forêt
    category: 25. Le temps et la nature
  - text: tree
    answer: arbre
    accept: [l'arbre]
    note: l'arbre (m.)
    category: 25. Le temps et la nature
  - text: flower
    answer: fleur
    accept: [la fleur]
    note: la fleur
    category: 25. Le temps et la nature
  - text: world
    answer: monde
    accept: [le monde]
    note: le monde
    category: 25. Le temps et la nature
  - text: animal
    answer: animal
    accept: [l'animal, la bête]
    note: l'animal (m.)
    category: 26. Les animaux
  - text: dog
    answer: chien
    accept: [le chien, la chienne]
    note: le chien
    category: 26. Les animaux
  - text: cat
    answer: chat
    accept: [le chat, la chatte]
    note: le chat
    category: 26. Les animaux
  - text: bird
    answer: oiseau
    accept: [l'oiseau]
    note: l'oiseau (m.)
    category: 26. Les animaux
  - text: horse
    answer: cheval
    accept: [le cheval]
    note: le cheval
    category: 26. Les animaux
  - text: cow
    answer: vache
    accept: [la vache]
    note: la vache
    category: 26. Les animaux
  - text: sheep
    answer: mouton
    accept: [le mouton, la brebis]
    note: le mouton
    category: 26. Les animaux
  - text: goat
    answer: chèvre
    accept: [la chèvre]
    note: la chèvre
    category: 26. Les animaux
  - text: pig
    answer: cochon
    accept: [le cochon, le porc]
    note: le cochon
    category: 26. Les animaux
  - text: rabbit
    answer: lapin
    accept: [le lapin]
    note: le lapin
    category: 26. Les animaux
  - text: mouse
    answer: souris
    accept: [la souris]
    note: la souris
    category: 26. Les animaux
  - text: duck
    answer: canard
    accept: [le canard]
    note: le canard
    category: 26. Les animaux
  - text: donkey
    answer: âne
    accept: [l'âne]
    note: l'âne (m.)
    category: 26. Les animaux
  - text: camel
    answer: chameau
    accept: [le chameau, le dromadaire]
    note: le chameau
    category: 26. Les animaux
  - text: lion
    answer: lion
    accept: [le lion]
    note: le lion
    category: 26. Les animaux
  - text: elephant
    answer: éléphant
    accept: [l'éléphant]
    note: l'éléphant (m.)
    category: 26. Les animaux
  - text: bear
    answer: ours
    accept: [l'ours]
    note: l'ours (m.)
    category: 26. Les animaux
  - text: wolf
    answer: loup
    accept: [le loup]
    note: le loup
    category: 26. Les animaux
  - text: bee
    answer: abeille
    accept: [l'abeille]
    note: l'abeille (f.)
    category: 26. Les animaux
  - text: spider
    answer: araignée
    accept: [l'araignée]
    note: l'araignée (f.)
    category: 26. Les animaux
  - text: happy
    answer: heureux
    accept: [heureuse, content, contente, joyeux, joyeuse]
    category: 27. Les sentiments et la santé
  - text: sad
    answer: triste
    category: 27. Les sentiments et la santé
  - text: tired
    answer: fatigué
    accept: [fatiguée]
    category: 27. Les sentiments et la santé
  - text: angry
    answer: fâché
    accept: [fâchée, en colère]
    category: 27. Les sentiments et la santé
  - text: ill
    answer: malade
    category: 27. Les sentiments et la santé
  - text: strong
    answer: fort
    accept: [forte]
    category: 27. Les sentiments et la santé
  - text: weak
    answer: faible
    category: 27. Les sentiments et la santé
  - text: kind
    answer: gentil
    accept: [gentille, aimable]
    category: 27. Les sentiments et la santé
  - text: intelligent
    answer: intelligent
    accept: [intelligente]
    category: 27. Les sentiments et la santé
  - text: shy
    answer: timide
    category: 27. Les sentiments et la santé
  - text: fear
    answer: peur
    accept: [la peur, la crainte]
    note: la peur
    category: 27. Les sentiments et la santé
  - text: hunger
    answer: faim
    accept: [la faim]
    note: la faim
    category: 27. Les sentiments et la santé
  - text: thirst
    answer: soif
    accept: [la soif]
    note: la soif
    category: 27. Les sentiments et la santé
  - text: pain
    answer: douleur
    accept: [la douleur, le mal]
    note: la douleur
    category: 27. Les sentiments et la santé
  - text: fever
    answer: fièvre
    accept: [la fièvre]
    note: la fièvre
    category: 27. Les sentiments et la santé
  - text: health
    answer: santé
    accept: [la santé]
    note: la santé
    category: 27. Les sentiments et la santé
  - text: medicine (a remedy)
    answer: médicament
    accept: [le médicament, le remède]
    note: le médicament
    category: 27. Les sentiments et la santé
  - text: doctor (male)
    answer: médecin
    accept: [le médecin, le docteur]
    note: le médecin
    category: 27. Les sentiments et la santé
  - text: to laugh
    answer: rire
    category: 27. Les sentiments et la santé
  - text: to cry
    answer: pleurer
    category: 27. Les sentiments et la santé
  - text: job
    answer: travail
    accept: [le travail, l'emploi, le métier, le boulot]
    note: le travail
    category: 28. Le travail et l'argent
  - text: office
    answer: bureau
    accept: [le bureau]
    note: le bureau
    category: 28. Le travail et l'argent
  - text: money
    answer: argent
    accept: [l'argent]
    note: l'argent (m.)
    category: 28. Le travail et l'argent
  - text: price
    answer: prix
    accept: [le prix]
    note: le prix
    category: 28. Le travail et l'argent
  - text: wallet
    answer: portefeuille
    accept: [le portefeuille]
    note: le portefeuille
    category: 28. Le travail et l'argent
  - text: boss (male)
    answer: patron
    accept: [le patron, le chef]
    note: le patron
    category: 28. Le travail et l'argent
  - text: customer (male)
    answer: client
    accept: [le client]
    note: le client
    category: 28. Le travail et l'argent
  - text: nurse (female)
    answer: infirmière
    accept: [l'infirmière]
    note: l'infirmière (f.)
    category: 28. Le travail et l'argent
  - text: farmer (male)
    answer: agriculteur
    accept: [l'agriculteur, le fermier, le paysan]
    note: l'agriculteur (m.)
    category: 28. Le travail et l'argent
  - text: driver (male)
    answer: conducteur
    accept: [le conducteur, le chauffeur]
    note: le conducteur
    category: 28. Le travail et l'argent
  - text: engineer (male)
    answer: ingénieur
    accept: [l'ingénieur]
    note: l'ingénieur (m.)
    category: 28. Le travail et l'argent
  - text: lawyer (male)
    answer: avocat
    accept: [l'avocat]
    note: l'avocat (m.)
    category: 28. Le travail et l'argent
  - text: to buy
    answer: acheter
    category: 28. Le travail et l'argent
  - text: to sell
    answer: vendre
    category: 28. Le travail et l'argent
  - text: to pay
    answer: payer
    category: 28. Le travail et l'argent
  - text: to cost
    answer: coûter
    accept: [couter]
    category: 28. Le travail et l'argent
  - text: expensive
    answer: cher
    accept: [chère, coûteux, coûteuse]
    category: 28. Le travail et l'argent
  - text: cheap
    answer: bon marché
    accept: [pas cher, pas chère, peu cher, peu chère]
    category: 28. Le travail et l'argent
  - text: rich
    answer: riche
    category: 28. Le travail et l'argent
  - text: poor
    answer: pauvre
    category: 28. Le travail et l'argent
  - text: sport
    answer: sport
    accept: [le sport]
    note: le sport
    category: 29. Les loisirs
  - text: football
    answer: football
    accept: [le football, le foot, le soccer]
    note: le football
    category: 29. Les loisirs
  - text: ball
    answer: ballon
    accept: [le ballon, la balle]
    note: le ballon
    category: 29. Les loisirs
  - text: team
    answer: équipe
    accept: [l'équipe]
    note: l'équipe (f.)
    category: 29. Les loisirs
  - text: toy
    answer: jouet
    accept: [le jouet]
    note: le jouet
    category: 29. Les loisirs
  - text: music
    answer: musique
    accept: [la musique]
    note: la musique
    category: 29. Les loisirs
  - text: song
    answer: chanson
    accept: [la chanson]
    note: la chanson
    category: 29. Les loisirs
  - text: film
    answer: film
    accept: [le film]
    note: le film
    category: 29. Les loisirs
  - text: party
    answer: fête
    accept: [la fête, la soirée]
    note: la fête
    category: 29. Les loisirs
  - text: guitar
    answer: guitare
    accept: [la guitare]
    note: la guitare
    category: 29. Les loisirs
  - text: swimming pool
    answer: piscine
    accept: [la piscine]
    note: la piscine
    category: 29. Les loisirs
  - text: to sing
    answer: chanter
    category: 29. Les loisirs
  - text: to dance
    answer: danser
    category: 29. Les loisirs
  - text: to swim
    answer: nager
    category: 29. Les loisirs
  - text: to jump
    answer: sauter
    category: 29. Les loisirs
  - text: to win
    answer: gagner
    category: 29. Les loisirs
  - text: to lose
    answer: perdre
    category: 29. Les loisirs
  - text: to travel
    answer: voyager
    category: 29. Les loisirs
  - text: to visit
    answer: visiter
    accept: [rendre visite, rendre visite à]
    category: 29. Les loisirs
  - text: to invite
    answer: inviter
    category: 29. Les loisirs
  - text: to arrive
    answer: arriver
    category: 30. D'autres verbes et adjectifs
  - text: to go out
    answer: sortir
    category: 30. D'autres verbes et adjectifs
  - text: to go in
    answer: entrer
    accept: [rentrer]
    category: 30. D'autres verbes et adjectifs
  - text: to come back
    answer: revenir
    accept: [rentrer, retourner]
    category: 30. D'autres verbes et adjectifs
  - text: to stay
    answer: rester
    category: 30. D'autres verbes et adjectifs
  - text: to bring
    answer: apporter
    accept: [amener]
    category: 30. D'autres verbes et adjectifs
  - text: to send
    answer: envoyer
    accept: [expédier]
    category: 30. D'autres verbes et adjectifs
  - text: to look for
    answer: chercher
    accept: [rechercher]
    category: 30. D'autres verbes et adjectifs
  - text: to use
    answer: utiliser
    accept: [employer, se servir de]
    category: 30. D'autres verbes et adjectifs
  - text: to change
    answer: changer
    accept: [modifier]
    category: 30. D'autres verbes et adjectifs
  - text: to fall
    answer: tomber
    category: 30. D'autres verbes et adjectifs
  - text: to believe
    answer: croire
    category: 30. D'autres verbes et adjectifs
  - text: full
    answer: plein
    accept: [pleine, rempli, remplie]
    category: 30. D'autres verbes et adjectifs
  - text: empty
    answer: vide
    category: 30. D'autres verbes et adjectifs
  - text: dirty
    answer: sale
    category: 30. D'autres verbes et adjectifs
  - text: heavy
    answer: lourd
    accept: [lourde]
    category: 30. D'autres verbes et adjectifs
  - text: wet
    answer: mouillé
    accept: [mouillée]
    category: 30. D'autres verbes et adjectifs
  - text: dry
    answer: sec
    accept: [sèche]
    category: 30. D'autres verbes et adjectifs
  - text: dangerous
    answer: dangereux
    accept: [dangereuse]
    category: 30. D'autres verbes et adjectifs
  - text: different
    answer: différent
    accept: [différente]
    category: 30. D'autres verbes et adjectifs

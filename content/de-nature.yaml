title: "German: nature"
description: Animals, plants and weather in German, from English clues
language: de
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: monkey
    answer: Affe
    difficulty: easy
  - text: dog
    answer: Hund
    difficulty: easy
  - text: fox
    answer: Fuchs
    difficulty: medium
  - text: raccoon
    answer: Waschbär
    difficulty: hard
  - text: cat
    answer: Katze
    difficulty: easy
  - text: lion
    answer: Löwe
    difficulty: easy
  - text: horse
    answer: Pferd
    difficulty: easy
  - text: deer
    answer: Hirsch
    difficulty: medium
  - text: cow
    answer: Kuh
    difficulty: easy
  - text: wild boar
    answer: Wildschwein
    difficulty: hard
  - text: sheep
    answer: Schaf
    difficulty: medium
  - text: goat
    answer: Ziege
    difficulty: medium
  - text: camel
    answer: Kamel
    difficulty: easy
  - text: elephant
    answer: Elefant
    difficulty: easy
  - text: rhinoceros
    answer: Nashorn
    difficulty: medium
  - text: hippopotamus
    answer: Nilpferd
    difficulty: medium
  - text: mouse (animal)
    answer: Maus
    difficulty: easy
  - text: rat
    answer: Ratte
    difficulty: easy
  - text: beaver
    answer: Biber
    difficulty: hard
  - text: hedgehog
    answer: Igel
    difficulty: hard
  - text: bat (animal)
    answer: Fledermaus
    difficulty: hard
  - text: bear
    answer: Bär
    difficulty: easy
  - text: polar bear
    answer: Eisbär
    difficulty: easy
  - text: sloth
    answer: Faultier
    difficulty: hard
  - text: kangaroo
    answer: Känguru
    difficulty: easy
  - text: badger
    answer: Dachs
    difficulty: hard
  - text: turkey (bird)
    answer: Truthahn
    difficulty: medium
  - text: cockerel
    answer: Hahn
    difficulty: medium
  - text: bird
    answer: Vogel
    difficulty: easy
  - text: penguin
    answer: Pinguin
    difficulty: easy
  - text: eagle
    answer: Adler
    difficulty: medium
  - text: duck
    answer: Ente
    difficulty: easy
  - text: swan
    answer: Schwan
    difficulty: medium
  - text: owl
    answer: Eule
    difficulty: hard
  - text: feather
    answer: Feder
    difficulty: medium
  - text: peacock
    answer: Pfau
    difficulty: hard
  - text: parrot
    answer: Papagei
    difficulty: medium
  - text: frog
    answer: Frosch
    difficulty: medium
  - text: crocodile
    answer: Krokodil
    difficulty: easy
  - text: turtle
    answer: Schildkröte
    difficulty: medium
  - text: lizard
    answer: Eidechse
    difficulty: hard
  - text: snake
    answer: Schlange
    difficulty: easy
  - text: whale
    answer: Wal
    difficulty: medium
  - text: dolphin
    answer: Delfin
    difficulty: easy
  - text: harbour seal
    answer: Seehund
    difficulty: medium
  - text: fish (animal)
    answer: Fisch
    difficulty: easy
  - text: shark
    answer: Hai
    difficulty: medium
  - text: octopus
    answer: Oktopus
    difficulty: medium
  - text: butterfly
    answer: Schmetterling
    difficulty: medium
  - text: ant
    answer: Ameise
    difficulty: medium
  - text: bee
    answer: Biene
    difficulty: medium
  - text: beetle
    answer: Käfer
    difficulty: hard
  - text: ladybird
    answer: Marienkäfer
    difficulty: hard
  - text: cricket (insect)
    answer: Grille
    difficulty: hard
  - text: cockroach
    answer: Kakerlake
    difficulty: hard
  - text: spider
    answer: Spinne
    difficulty: medium
  - text: cobweb
    answer: Spinnennetz
    difficulty: hard
  - text: fly (insect)
    answer: Fliege
    difficulty: medium
  - text: worm
    answer: Wurm
    difficulty: medium
  - text: sunflower
    answer: Sonnenblume
    difficulty: medium
  - text: tulip
    answer: Tulpe
    difficulty: easy
  - text: palm tree
    answer: Palme
    difficulty: easy
  - text: sun
    answer: Sonne
    difficulty: easy
  - text: full moon
    answer: Vollmond
    difficulty: medium
  - text: cloud
    answer: Wolke
    difficulty: easy
  - text: fog
    answer: Nebel
    difficulty: medium
  - text: rainbow
    answer: Regenbogen
    difficulty: medium
  - text: snowflake
    answer: Schneeflocke
    difficulty: hard
  - text: fire
    answer: Feuer
    difficulty: easy
  - text: drop (of water)
    answer: Tropfen
    difficulty: medium
  - text: volcano
    answer: Vulkan
    difficulty: easy
  - text: mountain
    answer: Berg
    difficulty: easy
  - text: desert
    answer: Wüste
    difficulty: easy
  - text: rock
    answer: Felsen
    difficulty: medium
  - text: wood (material)
    answer: Holz
    difficulty: medium

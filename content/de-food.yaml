title: "German: food"
description: Food and the kitchen in German, from English clues
language: de
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: grapes
    answer: Trauben
    difficulty: easy
  - text: watermelon
    answer: Wassermelone
    difficulty: medium
  - text: tangerine
    answer: Mandarine
    difficulty: easy
  - text: lemon
    answer: Zitrone
    difficulty: easy
  - text: banana
    answer: Banane
    difficulty: easy
  - text: pineapple
    answer: Ananas
    difficulty: medium
  - text: red apple
    answer: roter Apfel
    difficulty: easy
  - text: green apple
    answer: grüner Apfel
    difficulty: easy
  - text: pear
    answer: Birne
    difficulty: easy
  - text: peach
    answer: Pfirsich
    difficulty: medium
  - text: cherries
    answer: Kirschen
    difficulty: medium
  - text: strawberry
    answer: Erdbeere
    difficulty: easy
  - text: blueberries
    answer: Blaubeeren
    difficulty: hard
  - text: tomato
    answer: Tomate
    difficulty: easy
  - text: coconut
    answer: Kokosnuss
    difficulty: easy
  - text: potato
    answer: Kartoffel
    difficulty: easy
  - text: carrot
    answer: Karotte
    difficulty: easy
  - text: corn on the cob
    answer: Maiskolben
    difficulty: hard
  - text: chilli
    answer: Peperoni
    difficulty: medium
  - text: sweet pepper
    answer: Paprika
    difficulty: medium
  - text: cucumber
    answer: Gurke
    difficulty: medium
  - text: broccoli
    answer: Brokkoli
    difficulty: easy
  - text: garlic
    answer: Knoblauch
    difficulty: medium
  - text: onion
    answer: Zwiebel
    difficulty: medium
  - text: chestnut
    answer: Kastanie
    difficulty: hard
  - text: bread
    answer: Brot
    difficulty: easy
  - text: pancakes
    answer: Pfannkuchen
    difficulty: medium
  - text: waffle
    answer: Waffel
    difficulty: medium
  - text: chips (fries)
    answer: Pommes frites
    difficulty: easy
  - text: salad
    answer: Salat
    difficulty: easy
  - text: salt
    answer: Salz
    difficulty: easy
  - text: crab
    answer: Krebs
    difficulty: medium
  - text: lobster
    answer: Hummer
    difficulty: hard
  - text: prawn
    answer: Garnele
    difficulty: hard
  - text: oyster
    answer: Auster
    difficulty: hard
  - text: ice cream
    answer: Eiscreme
    difficulty: easy
  - text: biscuit
    answer: Keks
    difficulty: easy
  - text: birthday cake
    answer: Geburtstagskuchen
    difficulty: medium
  - text: chocolate bar
    answer: Schokoladentafel
    difficulty: medium
  - text: sweet (candy)
    answer: Bonbon
    difficulty: easy
  - text: baby bottle
    answer: Babyflasche
    difficulty: hard
  - text: glass of milk
    answer: Glas Milch
    difficulty: easy
  - text: teapot
    answer: Teekanne
    difficulty: hard
  - text: ice cube
    answer: Eiswürfel
    difficulty: hard
  - text: chopsticks
    answer: Essstäbchen
    difficulty: hard
  - text: spoon
    answer: Löffel
    difficulty: medium
  - text: kitchen knife
    answer: Küchenmesser
    difficulty: medium
  - text: beans
    answer: Bohnen
    difficulty: medium
  - text: jar
    answer: Einmachglas
    difficulty: hard

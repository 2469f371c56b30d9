title: "Spanish: food"
description: Food and the kitchen in Spanish, from English clues
language: es
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: grapes
    answer: uvas
    difficulty: easy
  - text: watermelon
    answer: sandía
    difficulty: medium
  - text: tangerine
    answer: mandarina
    difficulty: easy
  - text: lemon
    answer: limón
    difficulty: easy
  - text: pineapple
    answer: piña
    difficulty: medium
  - text: red apple
    answer: manzana roja
    difficulty: easy
  - text: green apple
    answer: manzana verde
    difficulty: easy
  - text: pear
    answer: pera
    difficulty: easy
  - text: peach
    answer: melocotón
    difficulty: medium
  - text: cherries
    answer: cerezas
    difficulty: medium
  - text: strawberry
    answer: fresa
    difficulty: easy
  - text: blueberries
    answer: arándanos
    difficulty: hard
  - text: tomato
    answer: tomate
    difficulty: easy
  - text: olive
    answer: aceituna
    difficulty: easy
  - text: avocado
    answer: aguacate
    difficulty: medium
  - text: aubergine
    answer: berenjena
    difficulty: hard
  - text: potato
    answer: patata
    difficulty: easy
  - text: carrot
    answer: zanahoria
    difficulty: easy
  - text: sweet pepper
    answer: pimiento
    difficulty: medium
  - text: broccoli
    answer: brócoli
    difficulty: easy
  - text: garlic
    answer: ajo
    difficulty: medium
  - text: onion
    answer: cebolla
    difficulty: medium
  - text: peanuts
    answer: cacahuetes
    difficulty: hard
  - text: chestnut
    answer: castaña
    difficulty: hard
  - text: pancakes
    answer: tortitas
    difficulty: medium
  - text: waffle
    answer: gofre
    difficulty: medium
  - text: bacon
    answer: beicon
    difficulty: medium
  - text: hamburger
    answer: hamburguesa
    difficulty: easy
  - text: chips (fries)
    answer: patatas fritas
    difficulty: easy
  - text: hot dog
    answer: perrito caliente
    difficulty: medium
  - text: salad
    answer: ensalada
    difficulty: easy
  - text: popcorn
    answer: palomitas
    difficulty: medium
  - text: butter
    answer: mantequilla
    difficulty: easy
  - text: spaghetti
    answer: espagueti
    difficulty: easy
  - text: crab
    answer: cangrejo
    difficulty: medium
  - text: lobster
    answer: bogavante
    difficulty: hard
  - text: prawn
    answer: gamba
    difficulty: hard
  - text: squid
    answer: calamar
    difficulty: hard
  - text: oyster
    answer: ostra
    difficulty: hard
  - text: ice cream
    answer: helado
    difficulty: easy
  - text: biscuit
    answer: galleta
    difficulty: easy
  - text: birthday cake
    answer: tarta de cumpleaños
    difficulty: medium
  - text: sweet (candy)
    answer: caramelo
    difficulty: easy
  - text: lollipop
    answer: piruleta
    difficulty: hard
  - text: baby bottle
    answer: biberón
    difficulty: hard
  - text: glass of milk
    answer: vaso de leche
    difficulty: easy
  - text: teapot
    answer: tetera
    difficulty: hard
  - text: ice cube
    answer: cubito de hielo
    difficulty: hard
  - text: chopsticks
    answer: palillos
    difficulty: hard
  - text: spoon
    answer: cuchara
    difficulty: medium
  - text: kitchen knife
    answer: cuchillo de cocina
    difficulty: medium
  - text: beans
    answer: alubias
    difficulty: medium
  - text: jar
    answer: tarro
    difficulty: hard

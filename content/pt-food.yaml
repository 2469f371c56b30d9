title: "Portuguese: food"
description: Food and the kitchen in Brazilian Portuguese, from English clues
language: pt
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: grapes
    answer: uvas
    difficulty: easy
  - text: melon
    answer: melão
    difficulty: easy
  - text: watermelon
    answer: melancia
    difficulty: medium
  - text: tangerine
    answer: tangerina
    difficulty: easy
  - text: lemon
    answer: limão
    difficulty: easy
  - text: pineapple
    answer: abacaxi
    difficulty: medium
  - text: red apple
    answer: maçã vermelha
    difficulty: easy
  - text: green apple
    answer: maçã verde
    difficulty: easy
  - text: pear
    answer: pera
    difficulty: easy
  - text: peach
    answer: pêssego
    difficulty: medium
  - text: strawberry
    answer: morango
    difficulty: easy
  - text: blueberries
    answer: mirtilos
    difficulty: hard
  - text: tomato
    answer: tomate
    difficulty: easy
  - text: olive
    answer: azeitona
    difficulty: easy
  - text: avocado
    answer: abacate
    difficulty: medium
  - text: aubergine
    answer: berinjela
    difficulty: hard
  - text: potato
    answer: batata
    difficulty: easy
  - text: carrot
    answer: cenoura
    difficulty: easy
  - text: chilli or pepper
    answer: pimenta
    difficulty: medium
  - text: sweet pepper
    answer: pimentão
    difficulty: medium
  - text: broccoli
    answer: brócolis
    difficulty: easy
  - text: garlic
    answer: alho
    difficulty: medium
  - text: onion
    answer: cebola
    difficulty: medium
  - text: peanuts
    answer: amendoim
    difficulty: hard
  - text: chestnut
    answer: castanha
    difficulty: hard
  - text: bread
    answer: pão
    difficulty: easy
  - text: pancakes
    answer: panquecas
    difficulty: medium
  - text: cheese
    answer: queijo
    difficulty: easy
  - text: hamburger
    answer: hambúrguer
    difficulty: easy
  - text: chips (fries)
    answer: batata frita
    difficulty: easy
  - text: hot dog
    answer: cachorro-quente
    difficulty: medium
  - text: sandwich
    answer: sanduíche
    difficulty: medium
  - text: egg
    answer: ovo
    difficulty: easy
  - text: popcorn
    answer: pipoca
    difficulty: medium
  - text: butter
    answer: manteiga
    difficulty: easy
  - text: spaghetti
    answer: espaguete
    difficulty: easy
  - text: crab
    answer: caranguejo
    difficulty: medium
  - text: lobster
    answer: lagosta
    difficulty: hard
  - text: prawn
    answer: camarão
    difficulty: hard
  - text: squid
    answer: lula
    difficulty: hard
  - text: oyster
    answer: ostra
    difficulty: hard
  - text: ice cream
    answer: sorvete
    difficulty: easy
  - text: biscuit
    answer: biscoito
    difficulty: easy
  - text: birthday cake
    answer: bolo de aniversário
    difficulty: medium
  - text: sweet (candy)
    answer: bala
    difficulty: easy
  - text: glass of milk
    answer: copo de leite
    difficulty: easy
  - text: teapot
    answer: bule
    difficulty: hard
  - text: ice cube
    answer: cubo de gelo
    difficulty: hard
  - text: spoon
    answer: colher
    difficulty: medium
  - text: kitchen knife
    answer: faca de cozinha
    difficulty: medium
  - text: beans
    answer: feijões
    difficulty: medium

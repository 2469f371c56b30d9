title: "Portuguese: food"
description: Food and the kitchen in Portuguese
language: pt
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🍇 grapes
    answer: uvas
    accept: [as uvas]
    note: as uvas
    difficulty: easy
  - text: 🍉 watermelon
    answer: melancia
    accept: [a melancia]
    note: a melancia
    difficulty: medium
  - text: 🍊 tangerine
    answer: tangerina
    accept: [a tangerina]
    note: a tangerina
    difficulty: easy
  - text: 🍋 lemon
    answer: limão
    accept: [o limão]
    note: o limão
    difficulty: easy
  - text: 🍌
    answer: banana
    accept: [a banana]
    note: a banana
    difficulty: easy
  - text: 🍍 pineapple
    answer: abacaxi
    accept: [o abacaxi]
    note: o abacaxi
    difficulty: medium
  - text: 🍎 red apple
    answer: maçã vermelha
    accept: [a maçã vermelha]
    note: a maçã vermelha
    difficulty: easy
  - text: 🍏 green apple
    answer: maçã verde
    accept: [a maçã verde]
    note: a maçã verde
    difficulty: easy
  - text: 🍐 pear
    answer: pera
    accept: [a pera]
    note: a pera
    difficulty: easy
  - text: 🍑 peach
    answer: pêssego
    accept: [o pêssego]
    note: o pêssego
    difficulty: medium
  - text: 🍒 cherries
    answer: cereja
    accept: [a cereja]
    note: a cereja
    difficulty: medium
  - text: 🍓 strawberry
    answer: morango
    accept: [o morango]
    note: o morango
    difficulty: easy
  - text: 🫐 blueberries
    answer: mirtilos
    accept: [os mirtilos]
    note: os mirtilos
    difficulty: hard
  - text: 🍅 tomato
    answer: tomate
    accept: [o tomate]
    note: o tomate
    difficulty: easy
  - text: 🥥
    answer: coco
    accept: [o coco]
    note: o coco
    difficulty: hard
  - text: 🥔 potato
    answer: batata
    accept: [a batata]
    note: a batata
    difficulty: easy
  - text: 🥕 carrot
    answer: cenoura
    accept: [a cenoura]
    note: a cenoura
    difficulty: easy
  - text: 🌽 corn on the cob
    answer: espiga de milho
    accept: [a espiga de milho]
    note: a espiga de milho
    difficulty: hard
  - text: 🌶️ chilli
    answer: pimenta
    accept: [a pimenta]
    note: a pimenta
    difficulty: medium
  - text: 🫑 sweet pepper
    answer: pimentão
    accept: [o pimentão]
    note: o pimentão
    difficulty: medium
  - text: 🥒 cucumber
    answer: pepino
    accept: [o pepino]
    note: o pepino
    difficulty: medium
  - text: 🥦 broccoli
    answer: brócolis
    accept: [o brócolis]
    note: o brócolis
    difficulty: easy
  - text: 🧄 garlic
    answer: alho
    accept: [o alho]
    note: o alho
    difficulty: medium
  - text: 🧅 onion
    answer: cebola
    accept: [a cebola]
    note: a cebola
    difficulty: medium
  - text: 🌰 chestnut
    answer: castanha
    accept: [a castanha]
    note: a castanha
    difficulty: hard
  - text: 🍞 bread
    answer: pão
    accept: [o pão]
    note: o pão
    difficulty: easy
  - text: 🥞 pancakes
    answer: panquecas
    accept: [as panquecas]
    note: as panquecas
    difficulty: medium
  - text: 🧇
    answer: waffle
    accept: [o waffle]
    note: o waffle
    difficulty: hard
  - text: 🍟 chips (fries)
    answer: batata frita
    accept: [a batata frita]
    note: a batata frita
    difficulty: easy
  - text: 🥗 salad
    answer: salada
    accept: [a salada]
    note: a salada
    difficulty: easy
  - text: 🧂
    answer: sal
    accept: [o sal]
    note: o sal
    difficulty: easy
  - text: 🦀 crab
    answer: caranguejo
    accept: [o caranguejo]
    note: o caranguejo
    difficulty: medium
  - text: 🦞 lobster
    answer: lagosta
    accept: [a lagosta]
    note: a lagosta
    difficulty: hard
  - text: 🦐 prawn
    answer: camarão
    accept: [o camarão]
    note: o camarão
    difficulty: hard
  - text: 🦪 oyster
    answer: ostra
    accept: [a ostra]
    note: a ostra
    difficulty: hard
  - text: 🍨 ice cream
    answer: sorvete
    accept: [o sorvete]
    note: o sorvete
    difficulty: easy
  - text: 🍪 biscuit
    answer: biscoito
    accept: [o biscoito]
    note: o biscoito
    difficulty: easy
  - text: 🎂 birthday cake
    answer: bolo de aniversário
    accept: [o bolo de aniversário]
    note: o bolo de aniversário
    difficulty: medium
  - text: 🍫
    answer: chocolate
    accept: [o chocolate]
    note: o chocolate
    difficulty: medium
  - text: 🍬 sweet (candy)
    answer: bala
    accept: [a bala]
    note: a bala
    difficulty: easy
  - text: 🍼 baby bottle
    answer: mamadeira
    accept: [a mamadeira]
    note: a mamadeira
    difficulty: hard
  - text: 🥛 glass of milk
    answer: copo de leite
    accept: [o copo de leite]
    note: o copo de leite
    difficulty: easy
  - text: 🫖 teapot
    answer: bule
    accept: [o bule]
    note: o bule
    difficulty: hard
  - text: 🧊 ice cube
    answer: cubo de gelo
    accept: [o cubo de gelo]
    note: o cubo de gelo
    difficulty: hard
  - text: 🥢 chopsticks
    answer: pauzinhos
    accept: [os pauzinhos]
    note: os pauzinhos
    difficulty: hard
  - text: 🥄 spoon
    answer: colher
    accept: [a colher]
    note: a colher
    difficulty: medium
  - text: 🔪 kitchen knife
    answer: faca de cozinha
    accept: [a faca de cozinha]
    note: a faca de cozinha
    difficulty: medium
  - text: 🫘 beans
    answer: feijões
    accept: [os feijões]
    note: os feijões
    difficulty: medium
  - text: 🫙 jar
    answer: frasco
    accept: [o frasco]
    note: o frasco
    difficulty: hard
  - text: 🫒 olive
    answer: azeitona
    accept: [a azeitona]
    note: a azeitona
    difficulty: easy
  - text: 🥑 avocado
    answer: abacate
    accept: [o abacate]
    note: o abacate
    difficulty: medium
  - text: 🍆 aubergine
    answer: berinjela
    accept: [a berinjela]
    note: a berinjela
    difficulty: hard
  - text: 🥜 peanuts
    answer: amendoim
    accept: [o amendoim]
    note: o amendoim
    difficulty: hard
  - text: 🥓
    answer: bacon
    accept: [o bacon]
    note: o bacon
    difficulty: medium
  - text: 🍔 hamburger
    answer: hambúrguer
    accept: [o hambúrguer]
    note: o hambúrguer
    difficulty: easy
  - text: 🌭 hot dog
    answer: cachorro-quente
    accept: [o cachorro-quente]
    note: o cachorro-quente
    difficulty: medium
  - text: 🍿 popcorn
    answer: pipoca
    accept: [a pipoca]
    note: a pipoca
    difficulty: medium
  - text: 🧈 butter
    answer: manteiga
    accept: [a manteiga]
    note: a manteiga
    difficulty: easy
  - text: 🍝 spaghetti
    answer: espaguete
    accept: [o espaguete]
    note: o espaguete
    difficulty: easy
  - text: 🦑 squid
    answer: lula
    accept: [a lula]
    note: a lula
    difficulty: hard
  - text: 🍭 lollipop
    answer: pirulito
    accept: [o pirulito]
    note: o pirulito
    difficulty: hard
  - text: 🥚 egg
    answer: ovo
    accept: [o ovo]
    note: o ovo
    difficulty: easy
  - text: 🍈 melon
    answer: melão
    accept: [o melão]
    note: o melão
    difficulty: easy
  - text: 🧀 cheese
    answer: queijo
    accept: [o queijo]
    note: o queijo
    difficulty: easy
  - text: 🥪 sandwich
    answer: sanduíche
    accept: [o sanduíche]
    note: o sanduíche
    difficulty: medium

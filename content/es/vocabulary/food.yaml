title: "Spanish: food"
description: Food and the kitchen in Spanish
language: es
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🍇 grapes
    answer: uvas
    accept: [las uvas]
    note: las uvas
    difficulty: easy
  - text: 🍉 watermelon
    answer: sandía
    accept: [la sandía]
    note: la sandía
    difficulty: medium
  - text: 🍊 tangerine
    answer: mandarina
    accept: [la mandarina]
    note: la mandarina
    difficulty: easy
  - text: 🍋 lemon
    answer: limón
    accept: [el limón]
    note: el limón
    difficulty: easy
  - text: 🍌 banana
    answer: plátano
    accept: [el plátano]
    note: el plátano
    difficulty: easy
  - text: 🍍 pineapple
    answer: piña
    accept: [la piña]
    note: la piña
    difficulty: medium
  - text: 🍎 red apple
    answer: manzana roja
    accept: [la manzana roja]
    note: la manzana roja
    difficulty: easy
  - text: 🍏 green apple
    answer: manzana verde
    accept: [la manzana verde]
    note: la manzana verde
    difficulty: easy
  - text: 🍐 pear
    answer: pera
    accept: [la pera]
    note: la pera
    difficulty: easy
  - text: 🍑 peach
    answer: melocotón
    accept: [el melocotón]
    note: el melocotón
    difficulty: medium
  - text: 🍒 cherries
    answer: cerezas
    accept: [las cerezas]
    note: las cerezas
    difficulty: medium
  - text: 🍓 strawberry
    answer: fresa
    accept: [la fresa]
    note: la fresa
    difficulty: easy
  - text: 🫐 blueberries
    answer: arándanos
    accept: [los arándanos]
    note: los arándanos
    difficulty: hard
  - text: 🍅 tomato
    answer: tomate
    accept: [el tomate]
    note: el tomate
    difficulty: easy
  - text: 🥥
    answer: coco
    accept: [el coco]
    note: el coco
    difficulty: hard
  - text: 🥔 potato
    answer: patata
    accept: [la patata]
    note: la patata
    difficulty: easy
  - text: 🥕 carrot
    answer: zanahoria
    accept: [la zanahoria]
    note: la zanahoria
    difficulty: easy
  - text: 🌽 corn on the cob
    answer: mazorca
    accept: [la mazorca]
    note: la mazorca
    difficulty: hard
  - text: 🌶️ chilli
    answer: chile
    accept: [el chile]
    note: el chile
    difficulty: hard
  - text: 🫑 sweet pepper
    answer: pimiento
    accept: [el pimiento]
    note: el pimiento
    difficulty: medium
  - text: 🥒 cucumber
    answer: pepino
    accept: [el pepino]
    note: el pepino
    difficulty: medium
  - text: 🥦 broccoli
    answer: brócoli
    accept: [el brócoli]
    note: el brócoli
    difficulty: easy
  - text: 🧄 garlic
    answer: ajo
    accept: [el ajo]
    note: el ajo
    difficulty: medium
  - text: 🧅 onion
    answer: cebolla
    accept: [la cebolla]
    note: la cebolla
    difficulty: medium
  - text: 🌰 chestnut
    answer: castaña
    accept: [la castaña]
    note: la castaña
    difficulty: hard
  - text: 🍞 bread
    answer: pan
    accept: [el pan]
    note: el pan
    difficulty: easy
  - text: 🥞 pancakes
    answer: tortitas
    accept: [las tortitas]
    note: las tortitas
    difficulty: medium
  - text: 🧇 waffle
    answer: gofre
    accept: [el gofre]
    note: el gofre
    difficulty: medium
  - text: 🍟 chips (fries)
    answer: patatas fritas
    accept: [las patatas fritas]
    note: las patatas fritas
    difficulty: easy
  - text: 🥗 salad
    answer: ensalada
    accept: [la ensalada]
    note: la ensalada
    difficulty: easy
  - text: 🧂
    answer: sal
    accept: [la sal]
    note: la sal
    difficulty: easy
  - text: 🦀 crab
    answer: cangrejo
    accept: [el cangrejo]
    note: el cangrejo
    difficulty: medium
  - text: 🦞 lobster
    answer: bogavante
    accept: [el bogavante]
    note: el bogavante
    difficulty: hard
  - text: 🦐 prawn
    answer: gamba
    accept: [la gamba]
    note: la gamba
    difficulty: hard
  - text: 🦪 oyster
    answer: ostra
    accept: [la ostra]
    note: la ostra
    difficulty: hard
  - text: 🍨 ice cream
    answer: helado
    accept: [el helado]
    note: el helado
    difficulty: easy
  - text: 🍪 biscuit
    answer: galleta
    accept: [la galleta]
    note: la galleta
    difficulty: easy
  - text: 🎂 birthday cake
    answer: tarta de cumpleaños
    accept: [la tarta de cumpleaños]
    note: la tarta de cumpleaños
    difficulty: medium
  - text: 🍫 chocolate bar
    answer: tableta de chocolate
    accept: [la tableta de chocolate]
    note: la tableta de chocolate
    difficulty: medium
  - text: 🍬 sweet (candy)
    answer: caramelo
    accept: [el caramelo]
    note: el caramelo
    difficulty: easy
  - text: 🍼 baby bottle
    answer: biberón
    accept: [el biberón]
    note: el biberón
    difficulty: hard
  - text: 🥛 glass of milk
    answer: vaso de leche
    accept: [el vaso de leche]
    note: el vaso de leche
    difficulty: easy
  - text: 🫖 teapot
    answer: tetera
    accept: [la tetera]
    note: la tetera
    difficulty: hard
  - text: 🧊 ice cube
    answer: cubito de hielo
    accept: [el cubito de hielo]
    note: el cubito de hielo
    difficulty: hard
  - text: 🥢 chopsticks
    answer: palillos
    accept: [los palillos]
    note: los palillos
    difficulty: hard
  - text: 🥄 spoon
    answer: cuchara
    accept: [la cuchara]
    note: la cuchara
    difficulty: medium
  - text: 🔪 kitchen knife
    answer: cuchillo de cocina
    accept: [el cuchillo de cocina]
    note: el cuchillo de cocina
    difficulty: medium
  - text: 🫘 beans
    answer: alubias
    accept: [las alubias]
    note: las alubias
    difficulty: medium
  - text: 🫙 jar
    answer: tarro
    accept: [el tarro]
    note: el tarro
    difficulty: hard
  - text: 🫒 olive
    answer: aceituna
    accept: [la aceituna]
    note: la aceituna
    difficulty: easy
  - text: 🥑 avocado
    answer: aguacate
    accept: [el aguacate]
    note: el aguacate
    difficulty: medium
  - text: 🍆 aubergine
    answer: berenjena
    accept: [la berenjena]
    note: la berenjena
    difficulty: hard
  - text: 🥜 peanuts
    answer: cacahuetes
    accept: [los cacahuetes]
    note: los cacahuetes
    difficulty: hard
  - text: 🥓 bacon
    answer: beicon
    accept: [el beicon]
    note: el beicon
    difficulty: medium
  - text: 🍔 hamburger
    answer: hamburguesa
    accept: [la hamburguesa]
    note: la hamburguesa
    difficulty: easy
  - text: 🌭 hot dog
    answer: perrito caliente
    accept: [el perrito caliente]
    note: el perrito caliente
    difficulty: medium
  - text: 🍿 popcorn
    answer: palomitas
    accept: [las palomitas]
    note: las palomitas
    difficulty: medium
  - text: 🧈 butter
    answer: mantequilla
    accept: [la mantequilla]
    note: la mantequilla
    difficulty: easy
  - text: 🍝 spaghetti
    answer: espagueti
    accept: [el espagueti]
    note: el espagueti
    difficulty: easy
  - text: 🦑 squid
    answer: calamar
    accept: [el calamar]
    note: el calamar
    difficulty: hard
  - text: 🍭 lollipop
    answer: piruleta
    accept: [la piruleta]
    note: la piruleta
    difficulty: hard
  - text: 🥚 egg
    answer: huevo
    accept: [el huevo]
    note: el huevo
    difficulty: easy
  - text: 🍈
    answer: melón
    accept: [el melón]
    note: el melón
    difficulty: medium
  - text: 🧀 cheese
    answer: queso
    accept: [el queso]
    note: el queso
    difficulty: easy
  - text: 🥪
    answer: sándwich
    accept: [el sándwich]
    note: el sándwich
    difficulty: easy

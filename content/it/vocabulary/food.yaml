title: "Italian: food"
description: Food and the kitchen in Italian
language: it
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🍇 grapes
    answer: uva
    accept: [l’uva]
    note: l’uva (f.)
    difficulty: easy
  - text: 🍉 watermelon
    answer: anguria
    accept: [l’anguria]
    note: l’anguria (f.)
    difficulty: medium
  - text: 🍊 tangerine
    answer: mandarino
    accept: [il mandarino]
    note: il mandarino
    difficulty: easy
  - text: 🍋 lemon
    answer: limone
    accept: [il limone]
    note: il limone
    difficulty: easy
  - text: 🍌
    answer: banana
    accept: [la banana]
    note: la banana
    difficulty: easy
  - text: 🍍 pineapple
    answer: ananas
    accept: [l’ananas]
    note: l’ananas (m.)
    difficulty: medium
  - text: 🍎 red apple
    answer: mela rossa
    accept: [la mela rossa]
    note: la mela rossa
    difficulty: easy
  - text: 🍏 green apple
    answer: mela verde
    accept: [la mela verde]
    note: la mela verde
    difficulty: easy
  - text: 🍐 pear
    answer: pera
    accept: [la pera]
    note: la pera
    difficulty: easy
  - text: 🍑 peach
    answer: pesca
    accept: [la pesca]
    note: la pesca
    difficulty: medium
  - text: 🍒 cherries
    answer: ciliegie
    accept: [le ciliegie]
    note: le ciliegie
    difficulty: medium
  - text: 🍓 strawberry
    answer: fragola
    accept: [la fragola]
    note: la fragola
    difficulty: easy
  - text: 🫐 blueberries
    answer: mirtilli
    accept: [i mirtilli]
    note: i mirtilli
    difficulty: hard
  - text: 🍅 tomato
    answer: pomodoro
    accept: [il pomodoro]
    note: il pomodoro
    difficulty: easy
  - text: 🥥 coconut
    answer: cocco
    accept: [il cocco]
    note: il cocco
    difficulty: easy
  - text: 🥔 potato
    answer: patata
    accept: [la patata]
    note: la patata
    difficulty: easy
  - text: 🥕 carrot
    answer: carota
    accept: [la carota]
    note: la carota
    difficulty: easy
  - text: 🌽 corn on the cob
    answer: pannocchia
    accept: [la pannocchia]
    note: la pannocchia
    difficulty: hard
  - text: 🌶️ chilli
    answer: peperoncino
    accept: [il peperoncino]
    note: il peperoncino
    difficulty: medium
  - text: 🫑 sweet pepper
    answer: peperone
    accept: [il peperone]
    note: il peperone
    difficulty: medium
  - text: 🥒 cucumber
    answer: cetriolo
    accept: [il cetriolo]
    note: il cetriolo
    difficulty: medium
  - text: 🥦
    answer: broccoli
    accept: [i broccoli]
    note: i broccoli
    difficulty: hard
  - text: 🧄 garlic
    answer: aglio
    accept: [l’aglio]
    note: l’aglio (m.)
    difficulty: medium
  - text: 🧅 onion
    answer: cipolla
    accept: [la cipolla]
    note: la cipolla
    difficulty: medium
  - text: 🌰 chestnut
    answer: castagna
    accept: [la castagna]
    note: la castagna
    difficulty: hard
  - text: 🍞 bread
    answer: pane in cassetta
    accept: [il pane in cassetta]
    note: il pane in cassetta
    difficulty: easy
  - text: 🥞
    answer: pancake
    accept: [il pancake]
    note: il pancake
    difficulty: medium
  - text: 🧇
    answer: waffle
    accept: [il waffle]
    note: il waffle
    difficulty: hard
  - text: 🍟 chips (fries)
    answer: patatine fritte
    accept: [le patatine fritte]
    note: le patatine fritte
    difficulty: medium
  - text: 🥗 salad
    answer: insalata
    accept: [l’insalata]
    note: l’insalata (f.)
    difficulty: easy
  - text: 🧂 salt
    answer: sale
    accept: [il sale]
    note: il sale
    difficulty: easy
  - text: 🦀 crab
    answer: granchio
    accept: [il granchio]
    note: il granchio
    difficulty: medium
  - text: 🦞 lobster
    answer: aragosta
    accept: [l’aragosta]
    note: l’aragosta (f.)
    difficulty: hard
  - text: 🦐 prawn
    answer: gamberetto
    accept: [il gamberetto]
    note: il gamberetto
    difficulty: hard
  - text: 🦪 oyster
    answer: ostrica
    accept: [l’ostrica]
    note: l’ostrica (f.)
    difficulty: hard
  - text: 🍨 ice cream
    answer: gelato
    accept: [il gelato]
    note: il gelato
    difficulty: easy
  - text: 🍪 biscuit
    answer: biscotto
    accept: [il biscotto]
    note: il biscotto
    difficulty: easy
  - text: 🎂 birthday cake
    answer: torta di compleanno
    accept: [la torta di compleanno]
    note: la torta di compleanno
    difficulty: medium
  - text: 🍫 chocolate bar
    answer: cioccolato
    accept: [il cioccolato]
    note: il cioccolato
    difficulty: medium
  - text: 🍬 sweet (candy)
    answer: caramella
    accept: [la caramella]
    note: la caramella
    difficulty: easy
  - text: 🍼 baby bottle
    answer: biberon
    accept: [il biberon]
    note: il biberon
    difficulty: hard
  - text: 🥛 glass of milk
    answer: bicchiere di latte
    accept: [il bicchiere di latte]
    note: il bicchiere di latte
    difficulty: easy
  - text: 🫖 teapot
    answer: teiera
    accept: [la teiera]
    note: la teiera
    difficulty: hard
  - text: 🧊 ice cube
    answer: cubetto di ghiaccio
    accept: [il cubetto di ghiaccio]
    note: il cubetto di ghiaccio
    difficulty: hard
  - text: 🥢 chopsticks
    answer: bacchette
    accept: [le bacchette]
    note: le bacchette
    difficulty: hard
  - text: 🥄 spoon
    answer: cucchiaio
    accept: [il cucchiaio]
    note: il cucchiaio
    difficulty: medium
  - text: 🔪 kitchen knife
    answer: coltello da cucina
    accept: [il coltello da cucina]
    note: il coltello da cucina
    difficulty: medium
  - text: 🫘 beans
    answer: fagioli
    accept: [i fagioli]
    note: i fagioli
    difficulty: medium
  - text: 🫙 jar
    answer: barattolo
    accept: [il barattolo]
    note: il barattolo
    difficulty: hard
  - text: 🫒 olive
    answer: oliva
    accept: [l’oliva]
    note: l’oliva (f.)
    difficulty: easy
  - text: 🥑
    answer: avocado
    accept: [l’avocado]
    note: l’avocado (m.)
    difficulty: hard
  - text: 🍆 aubergine
    answer: melanzana
    accept: [la melanzana]
    note: la melanzana
    difficulty: hard
  - text: 🥜 peanuts
    answer: arachidi
    accept: [le arachidi]
    note: le arachidi
    difficulty: hard
  - text: 🥓 bacon
    answer: pancetta
    accept: [la pancetta]
    note: la pancetta
    difficulty: medium
  - text: 🍔
    answer: hamburger
    accept: [l’hamburger]
    note: l’hamburger (m.)
    difficulty: easy
  - text: 🌭
    answer: hot dog
    accept: [l’hot dog]
    note: l’hot dog (m.)
    difficulty: medium
  - text: 🍿
    answer: popcorn
    accept: [il popcorn]
    note: il popcorn
    difficulty: medium
  - text: 🧈 butter
    answer: burro
    accept: [il burro]
    note: il burro
    difficulty: easy
  - text: 🍝
    answer: spaghetti
    accept: [gli spaghetti]
    note: gli spaghetti
    difficulty: medium
  - text: 🦑 squid
    answer: calamaro
    accept: [il calamaro]
    note: il calamaro
    difficulty: hard
  - text: 🍭 lollipop
    answer: lecca lecca
    accept: [il lecca lecca]
    note: il lecca lecca
    difficulty: hard
  - text: 🥚 egg
    answer: uovo
    accept: [l’uovo]
    note: l’uovo (m.)
    difficulty: easy
  - text: 🍈 melon
    answer: melone
    accept: [il melone]
    note: il melone
    difficulty: easy
  - text: 🧀 cheese
    answer: formaggio
    accept: [il formaggio]
    note: il formaggio
    difficulty: easy
  - text: 🥪
    answer: sandwich
    accept: [il sandwich]
    note: il sandwich
    difficulty: easy

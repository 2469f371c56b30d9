title: "Swedish: food"
description: Food and the kitchen in Swedish
language: sv
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🍇 grapes
    answer: vindruvor
    note: vindruvor (pl.)
    difficulty: easy
  - text: 🍉 watermelon
    answer: vattenmelon
    accept: [en vattenmelon]
    note: en vattenmelon
    difficulty: medium
  - text: 🍊 tangerine
    answer: mandarin
    accept: [en mandarin]
    note: en mandarin
    difficulty: medium
  - text: 🍋 lemon
    answer: citron
    accept: [en citron]
    note: en citron
    difficulty: easy
  - text: 🍌
    answer: banan
    accept: [en banan]
    note: en banan
    difficulty: easy
  - text: 🍍 pineapple
    answer: ananas
    accept: [en ananas]
    note: en ananas
    difficulty: medium
  - text: 🍎 red apple
    answer: rött äpple
    accept: [ett rött äpple]
    note: ett rött äpple
    difficulty: easy
  - text: 🍏 green apple
    answer: grönt äpple
    accept: [ett grönt äpple]
    note: ett grönt äpple
    difficulty: easy
  - text: 🍐 pear
    answer: päron
    accept: [ett päron]
    note: ett päron
    difficulty: easy
  - text: 🍑 peach
    answer: persika
    accept: [en persika]
    note: en persika
    difficulty: medium
  - text: 🍒 cherries
    answer: körsbär
    accept: [ett körsbär]
    note: ett körsbär
    difficulty: medium
  - text: 🍓 strawberry
    answer: jordgubbe
    accept: [en jordgubbe]
    note: en jordgubbe
    difficulty: easy
  - text: 🫐 blueberries
    answer: blåbär
    accept: [ett blåbär]
    note: ett blåbär
    difficulty: hard
  - text: 🍅
    answer: tomat
    accept: [en tomat]
    note: en tomat
    difficulty: easy
  - text: 🥥 coconut
    answer: kokosnöt
    accept: [en kokosnöt]
    note: en kokosnöt
    difficulty: hard
  - text: 🥔 potato
    answer: potatis
    accept: [en potatis]
    note: en potatis
    difficulty: easy
  - text: 🥕 carrot
    answer: morot
    accept: [en morot]
    note: en morot
    difficulty: easy
  - text: 🌽 corn on the cob
    answer: majskolv
    accept: [en majskolv]
    note: en majskolv
    difficulty: hard
  - text: 🌶️ chilli
    answer: chili
    accept: [en chili]
    note: en chili
    difficulty: hard
  - text: 🫑 sweet pepper
    answer: paprika
    accept: [en paprika]
    note: en paprika
    difficulty: medium
  - text: 🥒 cucumber
    answer: gurka
    accept: [en gurka]
    note: en gurka
    difficulty: medium
  - text: 🥦
    answer: broccoli
    accept: [en broccoli]
    note: en broccoli
    difficulty: hard
  - text: 🧄 garlic
    answer: vitlök
    accept: [en vitlök]
    note: en vitlök
    difficulty: medium
  - text: 🧅 onion
    answer: lök
    accept: [en lök]
    note: en lök
    difficulty: easy
  - text: 🌰 chestnut
    answer: kastanj
    accept: [en kastanj]
    note: en kastanj
    difficulty: hard
  - text: 🍞 bread
    answer: bröd
    accept: [ett bröd]
    note: ett bröd
    difficulty: easy
  - text: 🥞 pancakes
    answer: pannkakor
    note: pannkakor (pl.)
    difficulty: medium
  - text: 🧇 waffle
    answer: våffla
    accept: [en våffla]
    note: en våffla
    difficulty: hard
  - text: 🍟 chips (fries)
    answer: pommes frites
    note: pommes frites (pl.)
    difficulty: medium
  - text: 🥗 salad
    answer: sallad
    accept: [en sallad]
    note: en sallad
    difficulty: easy
  - text: 🧂
    answer: salt
    accept: [ett salt]
    note: ett salt
    difficulty: easy
  - text: 🦀 crab
    answer: krabba
    accept: [en krabba]
    note: en krabba
    difficulty: hard
  - text: 🦞 lobster
    answer: hummer
    accept: [en hummer]
    note: en hummer
    difficulty: hard
  - text: 🦐 prawn
    answer: räka
    accept: [en räka]
    note: en räka
    difficulty: hard
  - text: 🦪 oyster
    answer: ostron
    accept: [ett ostron]
    note: ett ostron
    difficulty: hard
  - text: 🍨 ice cream
    answer: glass
    accept: [en glass]
    note: en glass
    difficulty: easy
  - text: 🍪 biscuit
    answer: kaka
    accept: [en kaka]
    note: en kaka
    difficulty: medium
  - text: 🎂 birthday cake
    answer: födelsedagstårta
    accept: [en födelsedagstårta]
    note: en födelsedagstårta
    difficulty: medium
  - text: 🍫 chocolate bar
    answer: chokladkaka
    accept: [en chokladkaka]
    note: en chokladkaka
    difficulty: medium
  - text: 🍬 sweet (candy)
    answer: karamell
    accept: [en karamell]
    note: en karamell
    difficulty: medium
  - text: 🍼 baby bottle
    answer: nappflaska
    accept: [en nappflaska]
    note: en nappflaska
    difficulty: hard
  - text: 🥛 glass of milk
    answer: mjölkglas
    accept: [ett mjölkglas]
    note: ett mjölkglas
    difficulty: easy
  - text: 🫖 teapot
    answer: tekanna
    accept: [en tekanna]
    note: en tekanna
    difficulty: hard
  - text: 🧊 ice cube
    answer: isbit
    accept: [en isbit]
    note: en isbit
    difficulty: hard
  - text: 🥢 chopsticks
    answer: ätpinnar
    note: ätpinnar (pl.)
    difficulty: hard
  - text: 🥄 spoon
    answer: sked
    accept: [en sked]
    note: en sked
    difficulty: easy
  - text: 🔪 kitchen knife
    answer: kökskniv
    accept: [en kökskniv]
    note: en kökskniv
    difficulty: medium
  - text: 🫘 beans
    answer: bönor
    note: bönor (pl.)
    difficulty: medium
  - text: 🫙 jar
    answer: burk
    accept: [en burk]
    note: en burk
    difficulty: hard
  - text: 🫒
    answer: oliv
    accept: [en oliv]
    note: en oliv
    difficulty: medium
  - text: 🥑 avocado
    answer: avokado
    accept: [en avokado]
    note: en avokado
    difficulty: hard
  - text: 🍆
    answer: aubergine
    accept: [en aubergine]
    note: en aubergine
    difficulty: hard
  - text: 🥜 peanuts
    answer: jordnötter
    note: jordnötter (pl.)
    difficulty: hard
  - text: 🥓
    answer: bacon
    accept: [ett bacon]
    note: ett bacon
    difficulty: medium
  - text: 🍔 hamburger
    answer: hamburgare
    accept: [en hamburgare]
    note: en hamburgare
    difficulty: easy
  - text: 🌭 hot dog
    answer: varmkorv
    accept: [en varmkorv]
    note: en varmkorv
    difficulty: medium
  - text: 🍿
    answer: popcorn
    accept: [ett popcorn]
    note: ett popcorn
    difficulty: medium
  - text: 🧈 butter
    answer: smör
    accept: [ett smör]
    note: ett smör
    difficulty: easy
  - text: 🍝 spaghetti
    answer: spagetti
    accept: [en spagetti]
    note: en spagetti
    difficulty: medium
  - text: 🍭 lollipop
    answer: klubba
    accept: [en klubba]
    note: en klubba
    difficulty: hard
  - text: 🥚 egg
    answer: ägg
    accept: [ett ägg]
    note: ett ägg
    difficulty: easy
  - text: 🍈
    answer: melon
    accept: [en melon]
    note: en melon
    difficulty: medium
  - text: 🧀 cheese
    answer: ost
    accept: [en ost]
    note: en ost
    difficulty: easy
  - text: 🥪 sandwich
    answer: smörgås
    accept: [en smörgås]
    note: en smörgås
    difficulty: easy

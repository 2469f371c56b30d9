title: "Danish: food"
description: Food and the kitchen in Danish
language: da
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🍇 grapes
    answer: vindruer
    note: vindruer (pl.)
    difficulty: easy
  - text: 🍉 watermelon
    answer: vandmelon
    accept: [en vandmelon]
    note: en vandmelon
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
    answer: rødt æble
    accept: [et rødt æble]
    note: et rødt æble
    difficulty: easy
  - text: 🍏 green apple
    answer: grønt æble
    accept: [et grønt æble]
    note: et grønt æble
    difficulty: easy
  - text: 🍐 pear
    answer: pære
    accept: [en pære]
    note: en pære
    difficulty: easy
  - text: 🍑 peach
    answer: fersken
    accept: [en fersken]
    note: en fersken
    difficulty: medium
  - text: 🍒 cherries
    answer: kirsebær
    accept: [et kirsebær]
    note: et kirsebær
    difficulty: medium
  - text: 🍓 strawberry
    answer: jordbær
    accept: [et jordbær]
    note: et jordbær
    difficulty: easy
  - text: 🫐 blueberries
    answer: blåbær
    accept: [et blåbær]
    note: et blåbær
    difficulty: hard
  - text: 🍅
    answer: tomat
    accept: [en tomat]
    note: en tomat
    difficulty: easy
  - text: 🥥 coconut
    answer: kokosnød
    accept: [en kokosnød]
    note: en kokosnød
    difficulty: hard
  - text: 🥔 potato
    answer: kartoffel
    accept: [en kartoffel]
    note: en kartoffel
    difficulty: easy
  - text: 🥕 carrot
    answer: gulerod
    accept: [en gulerod]
    note: en gulerod
    difficulty: easy
  - text: 🌽 corn on the cob
    answer: majskolbe
    accept: [en majskolbe]
    note: en majskolbe
    difficulty: hard
  - text: 🌶️ chilli
    answer: chili
    accept: [en chili]
    note: en chili
    difficulty: hard
  - text: 🫑 sweet pepper
    answer: peberfrugt
    accept: [en peberfrugt]
    note: en peberfrugt
    difficulty: medium
  - text: 🥒 cucumber
    answer: agurk
    accept: [en agurk]
    note: en agurk
    difficulty: medium
  - text: 🥦
    answer: broccoli
    accept: [en broccoli]
    note: en broccoli
    difficulty: hard
  - text: 🧄 garlic
    answer: hvidløg
    accept: [et hvidløg]
    note: et hvidløg
    difficulty: medium
  - text: 🧅 onion
    answer: løg
    accept: [et løg]
    note: et løg
    difficulty: easy
  - text: 🌰 chestnut
    answer: kastanje
    accept: [en kastanje]
    note: en kastanje
    difficulty: hard
  - text: 🍞 bread
    answer: brød
    accept: [et brød]
    note: et brød
    difficulty: easy
  - text: 🥞 pancakes
    answer: pandekager
    note: pandekager (pl.)
    difficulty: medium
  - text: 🧇 waffle
    answer: vaffel
    accept: [en vaffel]
    note: en vaffel
    difficulty: hard
  - text: 🍟 chips (fries)
    answer: pomfritter
    note: pomfritter (pl.)
    difficulty: medium
  - text: 🥗 salad
    answer: salat
    accept: [en salat]
    note: en salat
    difficulty: easy
  - text: 🧂
    answer: salt
    accept: [et salt]
    note: et salt
    difficulty: easy
  - text: 🦀 crab
    answer: krabbe
    accept: [en krabbe]
    note: en krabbe
    difficulty: hard
  - text: 🦞 lobster
    answer: hummer
    accept: [en hummer]
    note: en hummer
    difficulty: hard
  - text: 🦐 prawn
    answer: reje
    accept: [en reje]
    note: en reje
    difficulty: hard
  - text: 🦪 oyster
    answer: østers
    accept: [en østers]
    note: en østers
    difficulty: hard
  - text: 🍨 ice cream
    answer: is
    accept: [en is]
    note: en is
    difficulty: easy
  - text: 🍪 biscuit
    answer: småkage
    accept: [en småkage]
    note: en småkage
    difficulty: medium
  - text: 🎂 birthday cake
    answer: fødselsdagskage
    accept: [en fødselsdagskage]
    note: en fødselsdagskage
    difficulty: medium
  - text: 🍫 chocolate bar
    answer: chokolade
    accept: [en chokolade]
    note: en chokolade
    difficulty: medium
  - text: 🍬 sweet (candy)
    answer: bolsje
    accept: [et bolsje]
    note: et bolsje
    difficulty: medium
  - text: 🍼 baby bottle
    answer: sutteflaske
    accept: [en sutteflaske]
    note: en sutteflaske
    difficulty: hard
  - text: 🥛 glass of milk
    answer: glas mælk
    accept: [et glas mælk]
    note: et glas mælk
    difficulty: easy
  - text: 🫖 teapot
    answer: tekande
    accept: [en tekande]
    note: en tekande
    difficulty: hard
  - text: 🧊 ice cube
    answer: isterning
    accept: [en isterning]
    note: en isterning
    difficulty: hard
  - text: 🥢 chopsticks
    answer: spisepinde
    note: spisepinde (pl.)
    difficulty: hard
  - text: 🥄 spoon
    answer: ske
    accept: [en ske]
    note: en ske
    difficulty: easy
  - text: 🔪 kitchen knife
    answer: køkkenkniv
    accept: [en køkkenkniv]
    note: en køkkenkniv
    difficulty: medium
  - text: 🫘 beans
    answer: bønner
    note: bønner (pl.)
    difficulty: medium
  - text: 🫙 jar
    answer: krukke
    accept: [en krukke]
    note: en krukke
    difficulty: hard
  - text: 🫒 olive
    answer: oliven
    accept: [en oliven]
    note: en oliven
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
    answer: jordnødder
    note: jordnødder (pl.)
    difficulty: hard
  - text: 🥓
    answer: bacon
    accept: [en bacon]
    note: en bacon
    difficulty: medium
  - text: 🍔
    answer: hamburger
    accept: [en hamburger]
    note: en hamburger
    difficulty: easy
  - text: 🌭
    answer: hotdog
    accept: [en hotdog]
    note: en hotdog
    difficulty: medium
  - text: 🍿
    answer: popcorn
    accept: [et popcorn]
    note: et popcorn
    difficulty: medium
  - text: 🧈 butter
    answer: smør
    accept: [et smør]
    note: et smør
    difficulty: easy
  - text: 🍝
    answer: spaghetti
    accept: [en spaghetti]
    note: en spaghetti
    difficulty: medium
  - text: 🍭 lollipop
    answer: slikkepind
    accept: [en slikkepind]
    note: en slikkepind
    difficulty: hard
  - text: 🥚 egg
    answer: æg
    accept: [et æg]
    note: et æg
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
  - text: 🥪
    answer: sandwich
    accept: [en sandwich]
    note: en sandwich
    difficulty: easy

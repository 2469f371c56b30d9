title: "Dutch: food"
description: Food and the kitchen in Dutch
language: nl
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🍇 grapes
    answer: druiven
    accept: [de druiven]
    note: de druiven (pl.)
    difficulty: easy
  - text: 🍉 watermelon
    answer: watermeloen
    accept: [de watermeloen]
    note: de watermeloen
    difficulty: medium
  - text: 🍊 tangerine
    answer: mandarijn
    accept: [de mandarijn]
    note: de mandarijn
    difficulty: medium
  - text: 🍋 lemon
    answer: citroen
    accept: [de citroen]
    note: de citroen
    difficulty: easy
  - text: 🍌 banana
    answer: banaan
    accept: [de banaan]
    note: de banaan
    difficulty: easy
  - text: 🍍 pineapple
    answer: ananas
    accept: [de ananas]
    note: de ananas
    difficulty: medium
  - text: 🍎 red apple
    answer: rode appel
    accept: [de rode appel]
    note: de rode appel
    difficulty: easy
  - text: 🍏 green apple
    answer: groene appel
    accept: [de groene appel]
    note: de groene appel
    difficulty: easy
  - text: 🍐 pear
    answer: peer
    accept: [de peer]
    note: de peer
    difficulty: easy
  - text: 🍑 peach
    answer: perzik
    accept: [de perzik]
    note: de perzik
    difficulty: medium
  - text: 🍒 cherries
    answer: kersen
    accept: [de kersen]
    note: de kersen (pl.)
    difficulty: medium
  - text: 🍓 strawberry
    answer: aardbei
    accept: [de aardbei]
    note: de aardbei
    difficulty: easy
  - text: 🫐 blueberries
    answer: bosbessen
    accept: [de bosbessen]
    note: de bosbessen (pl.)
    difficulty: hard
  - text: 🍅 tomato
    answer: tomaat
    accept: [de tomaat]
    note: de tomaat
    difficulty: easy
  - text: 🥥 coconut
    answer: kokosnoot
    accept: [de kokosnoot]
    note: de kokosnoot
    difficulty: hard
  - text: 🥔 potato
    answer: aardappel
    accept: [de aardappel]
    note: de aardappel
    difficulty: easy
  - text: 🥕 carrot
    answer: wortel
    accept: [de wortel]
    note: de wortel
    difficulty: easy
  - text: 🌽 corn on the cob
    answer: maïskolf
    accept: [de maïskolf]
    note: de maïskolf
    difficulty: hard
  - text: 🌶️ chilli
    answer: hete peper
    accept: [de hete peper]
    note: de hete peper
    difficulty: hard
  - text: 🫑 sweet pepper
    answer: paprika
    accept: [de paprika]
    note: de paprika
    difficulty: medium
  - text: 🥒 cucumber
    answer: komkommer
    accept: [de komkommer]
    note: de komkommer
    difficulty: medium
  - text: 🥦
    answer: broccoli
    accept: [de broccoli]
    note: de broccoli
    difficulty: hard
  - text: 🧄 garlic
    answer: knoflook
    accept: [de knoflook]
    note: de knoflook
    difficulty: medium
  - text: 🧅 onion
    answer: ui
    accept: [de ui]
    note: de ui
    difficulty: easy
  - text: 🌰 chestnut
    answer: kastanje
    accept: [de kastanje]
    note: de kastanje
    difficulty: hard
  - text: 🍞 bread
    answer: brood
    accept: [het brood]
    note: het brood
    difficulty: easy
  - text: 🥞 pancakes
    answer: pannenkoeken
    accept: [de pannenkoeken]
    note: de pannenkoeken (pl.)
    difficulty: medium
  - text: 🧇 waffle
    answer: wafel
    accept: [de wafel]
    note: de wafel
    difficulty: hard
  - text: 🍟 chips (fries)
    answer: frietjes
    accept: [de frietjes]
    note: de frietjes (pl.)
    difficulty: medium
  - text: 🥗 salad
    answer: salade
    accept: [de salade]
    note: de salade
    difficulty: easy
  - text: 🧂 salt
    answer: zout
    accept: [het zout]
    note: het zout
    difficulty: easy
  - text: 🦀 crab
    answer: krab
    accept: [de krab]
    note: de krab
    difficulty: hard
  - text: 🦞 lobster
    answer: kreeft
    accept: [de kreeft]
    note: de kreeft
    difficulty: hard
  - text: 🦐 prawn
    answer: garnaal
    accept: [de garnaal]
    note: de garnaal
    difficulty: hard
  - text: 🦪 oyster
    answer: oester
    accept: [de oester]
    note: de oester
    difficulty: hard
  - text: 🍨 ice cream
    answer: ijs
    accept: [het ijs]
    note: het ijs
    difficulty: easy
  - text: 🍪 biscuit
    answer: koekje
    accept: [het koekje]
    note: het koekje
    difficulty: medium
  - text: 🎂 birthday cake
    answer: verjaardagstaart
    accept: [de verjaardagstaart]
    note: de verjaardagstaart
    difficulty: medium
  - text: 🍫 chocolate bar
    answer: chocoladereep
    accept: [de chocoladereep]
    note: de chocoladereep
    difficulty: medium
  - text: 🍬 sweet (candy)
    answer: snoep
    accept: [het snoep]
    note: het snoep
    difficulty: medium
  - text: 🍼 baby bottle
    answer: babyflesje
    accept: [het babyflesje]
    note: het babyflesje
    difficulty: hard
  - text: 🥛 glass of milk
    answer: glas melk
    accept: [het glas melk]
    note: het glas melk
    difficulty: easy
  - text: 🫖 teapot
    answer: theepot
    accept: [de theepot]
    note: de theepot
    difficulty: hard
  - text: 🧊 ice cube
    answer: ijsklontje
    accept: [het ijsklontje]
    note: het ijsklontje
    difficulty: hard
  - text: 🥢 chopsticks
    answer: eetstokjes
    accept: [de eetstokjes]
    note: de eetstokjes (pl.)
    difficulty: hard
  - text: 🥄 spoon
    answer: lepel
    accept: [de lepel]
    note: de lepel
    difficulty: easy
  - text: 🔪 kitchen knife
    answer: keukenmes
    accept: [het keukenmes]
    note: het keukenmes
    difficulty: medium
  - text: 🫘 beans
    answer: bonen
    accept: [de bonen]
    note: de bonen (pl.)
    difficulty: medium
  - text: 🫙 jar
    answer: pot
    accept: [de pot]
    note: de pot
    difficulty: hard
  - text: 🫒 olive
    answer: olijf
    accept: [de olijf]
    note: de olijf
    difficulty: medium
  - text: 🥑
    answer: avocado
    accept: [de avocado]
    note: de avocado
    difficulty: hard
  - text: 🍆
    answer: aubergine
    accept: [de aubergine]
    note: de aubergine
    difficulty: hard
  - text: 🥜 peanuts
    answer: pinda’s
    accept: [de pinda’s]
    note: de pinda’s (pl.)
    difficulty: hard
  - text: 🥓
    answer: bacon
    accept: [het bacon]
    note: het bacon
    difficulty: medium
  - text: 🍔
    answer: hamburger
    accept: [de hamburger]
    note: de hamburger
    difficulty: easy
  - text: 🌭
    answer: hotdog
    accept: [de hotdog]
    note: de hotdog
    difficulty: medium
  - text: 🍿
    answer: popcorn
    accept: [de popcorn]
    note: de popcorn
    difficulty: medium
  - text: 🧈 butter
    answer: boter
    accept: [de boter]
    note: de boter
    difficulty: easy
  - text: 🍝
    answer: spaghetti
    accept: [de spaghetti]
    note: de spaghetti
    difficulty: medium
  - text: 🦑 squid
    answer: inktvis
    accept: [de inktvis]
    note: de inktvis
    difficulty: hard
  - text: 🍭 lollipop
    answer: lolly
    accept: [de lolly]
    note: de lolly
    difficulty: hard
  - text: 🥚 egg
    answer: ei
    accept: [het ei]
    note: het ei
    difficulty: easy
  - text: 🍈 melon
    answer: meloen
    accept: [de meloen]
    note: de meloen
    difficulty: medium
  - text: 🧀 cheese
    answer: kaas
    accept: [de kaas]
    note: de kaas
    difficulty: easy
  - text: 🥪 sandwich
    answer: boterham
    accept: [de boterham]
    note: de boterham
    difficulty: easy

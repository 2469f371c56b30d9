title: "French: food"
description: Food and the kitchen in French
language: fr
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🍇 grapes
    answer: raisin
    accept: [le raisin]
    note: le raisin
    difficulty: easy
  - text: 🍉 watermelon
    answer: pastèque
    accept: [la pastèque]
    note: la pastèque
    difficulty: medium
  - text: 🍊 tangerine
    answer: mandarine
    accept: [la mandarine]
    note: la mandarine
    difficulty: easy
  - text: 🍋 lemon
    answer: citron
    accept: [le citron]
    note: le citron
    difficulty: easy
  - text: 🍌 banana
    answer: banane
    accept: [la banane]
    note: la banane
    difficulty: easy
  - text: 🍍 pineapple
    answer: ananas
    accept: [l’ananas]
    note: l’ananas (m.)
    difficulty: medium
  - text: 🍎 red apple
    answer: pomme rouge
    accept: [la pomme rouge]
    note: la pomme rouge
    difficulty: easy
  - text: 🍏 green apple
    answer: pomme verte
    accept: [la pomme verte]
    note: la pomme verte
    difficulty: easy
  - text: 🍐 pear
    answer: poire
    accept: [la poire]
    note: la poire
    difficulty: easy
  - text: 🍑 peach
    answer: pêche
    accept: [la pêche]
    note: la pêche
    difficulty: medium
  - text: 🍒 cherries
    answer: cerises
    accept: [les cerises]
    note: les cerises (f. pl.)
    difficulty: medium
  - text: 🍓 strawberry
    answer: fraise
    accept: [la fraise]
    note: la fraise
    difficulty: easy
  - text: 🫐 blueberries
    answer: myrtilles
    accept: [les myrtilles]
    note: les myrtilles (f. pl.)
    difficulty: hard
  - text: 🍅 tomato
    answer: tomate
    accept: [la tomate]
    note: la tomate
    difficulty: easy
  - text: 🥥 coconut
    answer: noix de coco
    accept: [la noix de coco]
    note: la noix de coco
    difficulty: easy
  - text: 🥔 potato
    answer: pomme de terre
    accept: [la pomme de terre]
    note: la pomme de terre
    difficulty: easy
  - text: 🥕 carrot
    answer: carotte
    accept: [la carotte]
    note: la carotte
    difficulty: easy
  - text: 🌽 corn on the cob
    answer: épi de maïs
    accept: [l’épi de maïs]
    note: l’épi de maïs (m.)
    difficulty: hard
  - text: 🌶️ chilli
    answer: piment rouge
    accept: [le piment rouge]
    note: le piment rouge
    difficulty: medium
  - text: 🫑 sweet pepper
    answer: poivron
    accept: [le poivron]
    note: le poivron
    difficulty: medium
  - text: 🥒 cucumber
    answer: concombre
    accept: [le concombre]
    note: le concombre
    difficulty: medium
  - text: 🥦 broccoli
    answer: brocoli
    accept: [le brocoli]
    note: le brocoli
    difficulty: easy
  - text: 🧄 garlic
    answer: ail
    accept: [l’ail]
    note: l’ail (m.)
    difficulty: medium
  - text: 🧅 onion
    answer: oignon
    accept: [l’oignon]
    note: l’oignon (m.)
    difficulty: medium
  - text: 🌰 chestnut
    answer: châtaigne
    accept: [la châtaigne]
    note: la châtaigne
    difficulty: hard
  - text: 🍞 bread
    answer: pain
    accept: [le pain]
    note: le pain
    difficulty: easy
  - text: 🥞
    answer: pancakes
    accept: [les pancakes]
    note: les pancakes (m. pl.)
    difficulty: medium
  - text: 🧇 waffle
    answer: gaufre
    accept: [la gaufre]
    note: la gaufre
    difficulty: medium
  - text: 🍟 chips (fries)
    answer: frites
    accept: [les frites]
    note: les frites (f. pl.)
    difficulty: easy
  - text: 🥗 salad
    answer: salade
    accept: [la salade]
    note: la salade
    difficulty: easy
  - text: 🧂 salt
    answer: sel
    accept: [le sel]
    note: le sel
    difficulty: easy
  - text: 🦀 crab
    answer: crabe
    accept: [le crabe]
    note: le crabe
    difficulty: medium
  - text: 🦞 lobster
    answer: homard
    accept: [le homard]
    note: le homard
    difficulty: hard
  - text: 🦐 prawn
    answer: crevette
    accept: [la crevette]
    note: la crevette
    difficulty: hard
  - text: 🦪 oyster
    answer: huître
    accept: [l’huître]
    note: l’huître (f.)
    difficulty: hard
  - text: 🍨 ice cream
    answer: glace
    accept: [la glace]
    note: la glace
    difficulty: easy
  - text: 🍪
    answer: biscuit
    accept: [le biscuit]
    note: le biscuit
    difficulty: medium
  - text: 🎂 birthday cake
    answer: gâteau d’anniversaire
    accept: [le gâteau d’anniversaire]
    note: le gâteau d’anniversaire
    difficulty: medium
  - text: 🍫
    answer: chocolat
    accept: [le chocolat]
    note: le chocolat
    difficulty: medium
  - text: 🍬 sweet (candy)
    answer: bonbon
    accept: [le bonbon]
    note: le bonbon
    difficulty: easy
  - text: 🍼 baby bottle
    answer: biberon
    accept: [le biberon]
    note: le biberon
    difficulty: hard
  - text: 🥛 glass of milk
    answer: verre de lait
    accept: [le verre de lait]
    note: le verre de lait
    difficulty: easy
  - text: 🫖 teapot
    answer: théière
    accept: [la théière]
    note: la théière
    difficulty: hard
  - text: 🧊 ice cube
    answer: glaçon
    accept: [le glaçon]
    note: le glaçon
    difficulty: hard
  - text: 🥢 chopsticks
    answer: baguettes
    accept: [les baguettes]
    note: les baguettes (f. pl.)
    difficulty: hard
  - text: 🥄 spoon
    answer: cuillère
    accept: [la cuillère]
    note: la cuillère
    difficulty: medium
  - text: 🔪 kitchen knife
    answer: couteau de cuisine
    accept: [le couteau de cuisine]
    note: le couteau de cuisine
    difficulty: medium
  - text: 🫘 beans
    answer: haricots
    accept: [les haricots]
    note: les haricots (m. pl.)
    difficulty: medium
  - text: 🫙 jar
    answer: bocal
    accept: [le bocal]
    note: le bocal
    difficulty: hard
  - text: 🫒
    answer: olive
    accept: [l’olive]
    note: l’olive (f.)
    difficulty: medium
  - text: 🥑 avocado
    answer: avocat
    accept: [l’avocat]
    note: l’avocat (m.)
    difficulty: medium
  - text: 🍆
    answer: aubergine
    accept: [l’aubergine]
    note: l’aubergine (f.)
    difficulty: hard
  - text: 🥜 peanuts
    answer: cacahuètes
    accept: [les cacahuètes]
    note: les cacahuètes (f. pl.)
    difficulty: hard
  - text: 🥓 bacon
    answer: lard
    accept: [le lard]
    note: le lard
    difficulty: medium
  - text: 🍔
    answer: hamburger
    accept: [le hamburger]
    note: le hamburger
    difficulty: easy
  - text: 🌭
    answer: hot dog
    accept: [le hot dog]
    note: le hot dog
    difficulty: medium
  - text: 🍿
    answer: pop-corn
    accept: [le pop-corn]
    note: le pop-corn
    difficulty: medium
  - text: 🧈 butter
    answer: beurre
    accept: [le beurre]
    note: le beurre
    difficulty: easy
  - text: 🍝
    answer: spaghetti
    accept: [les spaghetti]
    note: les spaghetti (m. pl.)
    difficulty: medium
  - text: 🦑 squid
    answer: calamar
    accept: [le calamar]
    note: le calamar
    difficulty: hard
  - text: 🍭 lollipop
    answer: sucette
    accept: [la sucette]
    note: la sucette
    difficulty: hard
  - text: 🥚 egg
    answer: œuf
    accept: [l’œuf]
    note: l’œuf (m.)
    difficulty: easy
  - text: 🍈
    answer: melon
    accept: [le melon]
    note: le melon
    difficulty: medium
  - text: 🧀 cheese
    answer: fromage
    accept: [le fromage]
    note: le fromage
    difficulty: easy
  - text: 🥪
    answer: sandwich
    accept: [le sandwich]
    note: le sandwich
    difficulty: easy

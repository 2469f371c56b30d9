title: "German: food"
description: Food and the kitchen in German
language: de
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🍇 grapes
    answer: Trauben
    accept: [die Trauben]
    note: die Trauben (pl.)
    difficulty: easy
  - text: 🍉 watermelon
    answer: Wassermelone
    accept: [die Wassermelone]
    note: die Wassermelone
    difficulty: medium
  - text: 🍊 tangerine
    answer: Mandarine
    accept: [die Mandarine]
    note: die Mandarine
    difficulty: easy
  - text: 🍋 lemon
    answer: Zitrone
    accept: [die Zitrone]
    note: die Zitrone
    difficulty: easy
  - text: 🍌 banana
    answer: Banane
    accept: [die Banane]
    note: die Banane
    difficulty: easy
  - text: 🍍 pineapple
    answer: Ananas
    accept: [die Ananas]
    note: die Ananas
    difficulty: medium
  - text: 🍎 red apple
    answer: roter Apfel
    accept: [der rote Apfel]
    note: der rote Apfel
    difficulty: easy
  - text: 🍏 green apple
    answer: grüner Apfel
    accept: [der grüne Apfel]
    note: der grüne Apfel
    difficulty: easy
  - text: 🍐 pear
    answer: Birne
    accept: [die Birne]
    note: die Birne
    difficulty: easy
  - text: 🍑 peach
    answer: Pfirsich
    accept: [der Pfirsich]
    note: der Pfirsich
    difficulty: medium
  - text: 🍒 cherries
    answer: Kirschen
    accept: [die Kirschen]
    note: die Kirschen (pl.)
    difficulty: medium
  - text: 🍓 strawberry
    answer: Erdbeere
    accept: [die Erdbeere]
    note: die Erdbeere
    difficulty: easy
  - text: 🫐 blueberries
    answer: Blaubeeren
    accept: [die Blaubeeren]
    note: die Blaubeeren (pl.)
    difficulty: hard
  - text: 🍅 tomato
    answer: Tomate
    accept: [die Tomate]
    note: die Tomate
    difficulty: easy
  - text: 🥥 coconut
    answer: Kokosnuss
    accept: [die Kokosnuss]
    note: die Kokosnuss
    difficulty: easy
  - text: 🥔 potato
    answer: Kartoffel
    accept: [die Kartoffel]
    note: die Kartoffel
    difficulty: easy
  - text: 🥕 carrot
    answer: Karotte
    accept: [die Karotte]
    note: die Karotte
    difficulty: easy
  - text: 🌽 corn on the cob
    answer: Maiskolben
    accept: [der Maiskolben]
    note: der Maiskolben
    difficulty: hard
  - text: 🌶️ chilli
    answer: Peperoni
    accept: [die Peperoni]
    note: die Peperoni
    difficulty: medium
  - text: 🫑 sweet pepper
    answer: Paprika
    accept: [die Paprika]
    note: die Paprika
    difficulty: medium
  - text: 🥒 cucumber
    answer: Gurke
    accept: [die Gurke]
    note: die Gurke
    difficulty: medium
  - text: 🥦 broccoli
    answer: Brokkoli
    accept: [der Brokkoli]
    note: der Brokkoli
    difficulty: easy
  - text: 🧄 garlic
    answer: Knoblauch
    accept: [der Knoblauch]
    note: der Knoblauch
    difficulty: medium
  - text: 🧅 onion
    answer: Zwiebel
    accept: [die Zwiebel]
    note: die Zwiebel
    difficulty: medium
  - text: 🌰 chestnut
    answer: Kastanie
    accept: [die Kastanie]
    note: die Kastanie
    difficulty: hard
  - text: 🍞 bread
    answer: Brot
    accept: [das Brot]
    note: das Brot
    difficulty: easy
  - text: 🥞 pancakes
    answer: Pfannkuchen
    accept: [die Pfannkuchen]
    note: die Pfannkuchen (pl.)
    difficulty: medium
  - text: 🧇 waffle
    answer: Waffel
    accept: [die Waffel]
    note: die Waffel
    difficulty: medium
  - text: 🍟 chips (fries)
    answer: Pommes frites
    accept: [die Pommes frites]
    note: die Pommes frites (pl.)
    difficulty: easy
  - text: 🥗 salad
    answer: Salat
    accept: [der Salat]
    note: der Salat
    difficulty: easy
  - text: 🧂 salt
    answer: Salz
    accept: [das Salz]
    note: das Salz
    difficulty: easy
  - text: 🦀 crab
    answer: Krebs
    accept: [der Krebs]
    note: der Krebs
    difficulty: medium
  - text: 🦞 lobster
    answer: Hummer
    accept: [der Hummer]
    note: der Hummer
    difficulty: hard
  - text: 🦐 prawn
    answer: Garnele
    accept: [die Garnele]
    note: die Garnele
    difficulty: hard
  - text: 🦪 oyster
    answer: Auster
    accept: [die Auster]
    note: die Auster
    difficulty: hard
  - text: 🍨 ice cream
    answer: Eiscreme
    accept: [die Eiscreme]
    note: die Eiscreme
    difficulty: easy
  - text: 🍪 biscuit
    answer: Keks
    accept: [der Keks]
    note: der Keks
    difficulty: easy
  - text: 🎂 birthday cake
    answer: Geburtstagskuchen
    accept: [der Geburtstagskuchen]
    note: der Geburtstagskuchen
    difficulty: medium
  - text: 🍫 chocolate bar
    answer: Schokoladentafel
    accept: [die Schokoladentafel]
    note: die Schokoladentafel
    difficulty: medium
  - text: 🍬 sweet (candy)
    answer: Bonbon
    accept: [das Bonbon]
    note: das Bonbon
    difficulty: easy
  - text: 🍼 baby bottle
    answer: Babyflasche
    accept: [die Babyflasche]
    note: die Babyflasche
    difficulty: hard
  - text: 🥛 glass of milk
    answer: Glas Milch
    accept: [das Glas Milch]
    note: das Glas Milch
    difficulty: easy
  - text: 🫖 teapot
    answer: Teekanne
    accept: [die Teekanne]
    note: die Teekanne
    difficulty: hard
  - text: 🧊 ice cube
    answer: Eiswürfel
    accept: [der Eiswürfel]
    note: der Eiswürfel
    difficulty: hard
  - text: 🥢 chopsticks
    answer: Essstäbchen
    accept: [die Essstäbchen]
    note: die Essstäbchen (pl.)
    difficulty: hard
  - text: 🥄 spoon
    answer: Löffel
    accept: [der Löffel]
    note: der Löffel
    difficulty: medium
  - text: 🔪 kitchen knife
    answer: Küchenmesser
    accept: [das Küchenmesser]
    note: das Küchenmesser
    difficulty: medium
  - text: 🫘 beans
    answer: Bohnen
    accept: [die Bohnen]
    note: die Bohnen (pl.)
    difficulty: medium
  - text: 🫙 jar
    answer: Einmachglas
    accept: [das Einmachglas]
    note: das Einmachglas
    difficulty: hard
  - text: 🫒
    answer: Olive
    accept: [die Olive]
    note: die Olive
    difficulty: medium
  - text: 🥑
    answer: Avocado
    accept: [die Avocado]
    note: die Avocado
    difficulty: hard
  - text: 🍆
    answer: Aubergine
    accept: [die Aubergine]
    note: die Aubergine
    difficulty: hard
  - text: 🥜 peanuts
    answer: Erdnuss
    accept: [die Erdnuss]
    note: die Erdnuss
    difficulty: hard
  - text: 🥓 bacon
    answer: Speck
    accept: [der Speck]
    note: der Speck
    difficulty: medium
  - text: 🍔
    answer: Hamburger
    accept: [der Hamburger]
    note: der Hamburger
    difficulty: easy
  - text: 🌭
    answer: Hotdog
    accept: [der Hotdog]
    note: der Hotdog
    difficulty: medium
  - text: 🍿
    answer: Popcorn
    accept: [das Popcorn]
    note: das Popcorn
    difficulty: medium
  - text: 🧈
    answer: Butter
    accept: [die Butter]
    note: die Butter
    difficulty: easy
  - text: 🍝
    answer: Spaghetti
    accept: [die Spaghetti]
    note: die Spaghetti (pl.)
    difficulty: medium
  - text: 🦑 squid
    answer: Tintenfisch
    accept: [der Tintenfisch]
    note: der Tintenfisch
    difficulty: hard
  - text: 🍭 lollipop
    answer: Lutscher
    accept: [der Lutscher]
    note: der Lutscher
    difficulty: hard
  - text: 🥚 egg
    answer: Ei
    accept: [das Ei]
    note: das Ei
    difficulty: easy
  - text: 🍈 melon
    answer: Honigmelone
    accept: [die Honigmelone]
    note: die Honigmelone
    difficulty: medium
  - text: 🧀 cheese
    answer: Käse
    accept: [der Käse]
    note: der Käse
    difficulty: easy
  - text: 🥪
    answer: Sandwich
    accept: [das Sandwich]
    note: das Sandwich
    difficulty: easy

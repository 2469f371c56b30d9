title: "Romanian: food"
description: Food and the kitchen in Romanian
language: ro
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🍇 grapes
    answer: struguri
    note: struguri (m. pl.)
    difficulty: easy
  - text: 🍉 watermelon
    answer: pepene verde
    accept: [un pepene verde]
    note: un pepene verde (m.)
    difficulty: medium
  - text: 🍊 tangerine
    answer: mandarină
    accept: [o mandarină]
    note: o mandarină
    difficulty: medium
  - text: 🍋 lemon
    answer: lămâie
    accept: [o lămâie]
    note: o lămâie
    difficulty: easy
  - text: 🍌
    answer: banană
    accept: [o banană]
    note: o banană
    difficulty: easy
  - text: 🍍 pineapple
    answer: ananas
    accept: [un ananas]
    note: un ananas (m.)
    difficulty: medium
  - text: 🍎 red apple
    answer: măr roșu
    accept: [un măr roșu]
    note: un măr roșu (n.)
    difficulty: easy
  - text: 🍏 green apple
    answer: măr verde
    accept: [un măr verde]
    note: un măr verde (n.)
    difficulty: easy
  - text: 🍐 pear
    answer: pară
    accept: [o pară]
    note: o pară
    difficulty: easy
  - text: 🍑 peach
    answer: piersică
    accept: [o piersică]
    note: o piersică
    difficulty: medium
  - text: 🍒 cherries
    answer: cireșe
    note: cireșe (f. pl.)
    difficulty: medium
  - text: 🍓 strawberry
    answer: căpșună
    accept: [o căpșună]
    note: o căpșună
    difficulty: easy
  - text: 🫐 blueberries
    answer: afine
    note: afine (f. pl.)
    difficulty: hard
  - text: 🍅 tomato
    answer: roșie
    accept: [o roșie]
    note: o roșie
    difficulty: easy
  - text: 🥥 coconut
    answer: nucă de cocos
    accept: [o nucă de cocos]
    note: o nucă de cocos
    difficulty: hard
  - text: 🥔 potato
    answer: cartof
    accept: [un cartof]
    note: un cartof (m.)
    difficulty: easy
  - text: 🥕 carrot
    answer: morcov
    accept: [un morcov]
    note: un morcov (m.)
    difficulty: easy
  - text: 🌽 corn on the cob
    answer: știulete de porumb
    accept: [un știulete de porumb]
    note: un știulete de porumb (m.)
    difficulty: hard
  - text: 🌶️ chilli
    answer: ardei iute
    accept: [un ardei iute]
    note: un ardei iute (m.)
    difficulty: hard
  - text: 🫑 sweet pepper
    answer: ardei gras
    accept: [un ardei gras]
    note: un ardei gras (m.)
    difficulty: medium
  - text: 🥒 cucumber
    answer: castravete
    accept: [un castravete]
    note: un castravete (m.)
    difficulty: medium
  - text: 🥦
    answer: broccoli
    note: broccoli (m.)
    difficulty: hard
  - text: 🧄 garlic
    answer: usturoi
    note: usturoi (m.)
    difficulty: medium
  - text: 🧅 onion
    answer: ceapă
    accept: [o ceapă]
    note: o ceapă
    difficulty: easy
  - text: 🌰 chestnut
    answer: castană
    accept: [o castană]
    note: o castană
    difficulty: hard
  - text: 🍞 bread
    answer: pâine
    accept: [o pâine]
    note: o pâine
    difficulty: easy
  - text: 🥞 pancakes
    answer: clătite
    note: clătite (f. pl.)
    difficulty: medium
  - text: 🧇 waffle
    answer: gofră
    accept: [o gofră]
    note: o gofră
    difficulty: hard
  - text: 🍟 chips (fries)
    answer: cartofi prăjiți
    note: cartofi prăjiți (m. pl.)
    difficulty: medium
  - text: 🥗 salad
    answer: salată
    accept: [o salată]
    note: o salată
    difficulty: easy
  - text: 🧂 salt
    answer: sare
    note: sare (f.)
    difficulty: easy
  - text: 🦞 lobster
    answer: homar
    accept: [un homar]
    note: un homar (m.)
    difficulty: hard
  - text: 🦐 prawn
    answer: crevete
    accept: [un crevete]
    note: un crevete (m.)
    difficulty: hard
  - text: 🦪 oyster
    answer: stridie
    accept: [o stridie]
    note: o stridie
    difficulty: hard
  - text: 🍨 ice cream
    answer: înghețată
    accept: [o înghețată]
    note: o înghețată
    difficulty: easy
  - text: 🍪 biscuit
    answer: fursec
    accept: [un fursec]
    note: un fursec (n.)
    difficulty: medium
  - text: 🎂 birthday cake
    answer: tort aniversar
    accept: [un tort aniversar]
    note: un tort aniversar (n.)
    difficulty: medium
  - text: 🍫 chocolate bar
    answer: baton de ciocolată
    accept: [un baton de ciocolată]
    note: un baton de ciocolată (n.)
    difficulty: medium
  - text: 🍬 sweet (candy)
    answer: bomboană
    accept: [o bomboană]
    note: o bomboană
    difficulty: medium
  - text: 🍼 baby bottle
    answer: biberon
    accept: [un biberon]
    note: un biberon (n.)
    difficulty: hard
  - text: 🥛 glass of milk
    answer: pahar cu lapte
    accept: [un pahar cu lapte]
    note: un pahar cu lapte (n.)
    difficulty: easy
  - text: 🫖 teapot
    answer: ceainic
    accept: [un ceainic]
    note: un ceainic (n.)
    difficulty: hard
  - text: 🧊 ice cube
    answer: cub de gheață
    accept: [un cub de gheață]
    note: un cub de gheață (n.)
    difficulty: hard
  - text: 🥢 chopsticks
    answer: bețișoare japoneze
    note: bețișoare japoneze (n. pl.)
    difficulty: hard
  - text: 🥄 spoon
    answer: lingură
    accept: [o lingură]
    note: o lingură
    difficulty: easy
  - text: 🔪 kitchen knife
    answer: cuțit de bucătărie
    accept: [un cuțit de bucătărie]
    note: un cuțit de bucătărie (n.)
    difficulty: medium
  - text: 🫘 beans
    answer: fasole
    note: fasole (f.)
    difficulty: medium
  - text: 🫙 jar
    answer: borcan
    accept: [un borcan]
    note: un borcan (n.)
    difficulty: hard
  - text: 🫒 olive
    answer: măslină
    accept: [o măslină]
    note: o măslină
    difficulty: medium
  - text: 🍆 aubergine
    answer: vânătă
    accept: [o vânătă]
    note: o vânătă
    difficulty: hard
  - text: 🥜 peanuts
    answer: arahide
    note: arahide (f. pl.)
    difficulty: hard
  - text: 🥓
    answer: bacon
    note: bacon (n.)
    difficulty: medium
  - text: 🍔
    answer: hamburger
    accept: [un hamburger]
    note: un hamburger (m.)
    difficulty: easy
  - text: 🌭
    answer: hot dog
    accept: [un hot dog]
    note: un hot dog (m.)
    difficulty: medium
  - text: 🍿 popcorn
    answer: floricele de porumb
    note: floricele de porumb (f. pl.)
    difficulty: medium
  - text: 🧈 butter
    answer: unt
    note: unt (n.)
    difficulty: easy
  - text: 🍝 spaghetti
    answer: spaghete
    note: spaghete (f. pl.)
    difficulty: medium
  - text: 🦑 squid
    answer: calmar
    accept: [un calmar]
    note: un calmar (m.)
    difficulty: hard
  - text: 🍭 lollipop
    answer: acadea
    accept: [o acadea]
    note: o acadea
    difficulty: hard
  - text: 🥚 egg
    answer: ou
    accept: [un ou]
    note: un ou (n.)
    difficulty: easy
  - text: 🍈 melon
    answer: pepene galben
    accept: [un pepene galben]
    note: un pepene galben (m.)
    difficulty: medium
  - text: 🧀 cheese
    answer: brânză
    accept: [o brânză]
    note: o brânză
    difficulty: easy
  - text: 🥪 sandwich
    answer: sandvici
    accept: [un sandvici]
    note: un sandvici (n.)
    difficulty: easy

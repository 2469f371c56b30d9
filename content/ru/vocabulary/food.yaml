title: "Russian: food"
description: Food and the kitchen in Russian
language: ru
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🍇 grapes
    answer: виноград
    note: виноград (m.)
    difficulty: easy
  - text: 🍉 watermelon
    answer: арбуз
    note: арбуз (m.)
    difficulty: medium
  - text: 🍊 tangerine
    answer: мандарин
    note: мандарин (m.)
    difficulty: medium
  - text: 🍋 lemon
    answer: лимон
    note: лимон (m.)
    difficulty: easy
  - text: 🍌 banana
    answer: банан
    note: банан (m.)
    difficulty: easy
  - text: 🍍 pineapple
    answer: ананас
    note: ананас (m.)
    difficulty: medium
  - text: 🍎 red apple
    answer: красное яблоко
    note: красное яблоко (n.)
    difficulty: easy
  - text: 🍏 green apple
    answer: зеленое яблоко
    accept: [зелёное яблоко]
    note: зелёное яблоко (n.)
    difficulty: easy
  - text: 🍐 pear
    answer: груша
    note: груша (f.)
    difficulty: easy
  - text: 🍑 peach
    answer: персик
    note: персик (m.)
    difficulty: medium
  - text: 🍒 cherries
    answer: вишня
    note: вишня (f.)
    difficulty: medium
  - text: 🍓 strawberry
    answer: клубника
    note: клубника (f.)
    difficulty: easy
  - text: 🫐 blueberries
    answer: черника
    note: черника (f.)
    difficulty: hard
  - text: 🍅 tomato
    answer: помидор
    note: помидор (m.)
    difficulty: easy
  - text: 🥥 coconut
    answer: кокос
    note: кокос (m.)
    difficulty: hard
  - text: 🥔 potato
    answer: картофель
    note: картофель (m.)
    difficulty: easy
  - text: 🥕 carrot
    answer: морковь
    note: морковь (f.)
    difficulty: easy
  - text: 🌽 corn on the cob
    answer: кукуруза
    note: кукуруза (f.)
    difficulty: hard
  - text: 🌶️ chilli
    answer: острый перец
    note: острый перец (m.)
    difficulty: hard
  - text: 🫑 sweet pepper
    answer: болгарский перец
    note: болгарский перец (m.)
    difficulty: medium
  - text: 🥒 cucumber
    answer: огурец
    note: огурец (m.)
    difficulty: medium
  - text: 🥦 broccoli
    answer: брокколи
    note: брокколи (f.)
    difficulty: hard
  - text: 🧄 garlic
    answer: чеснок
    note: чеснок (m.)
    difficulty: medium
  - text: 🧅 onion
    answer: лук
    note: лук (m.)
    difficulty: easy
  - text: 🌰 chestnut
    answer: каштан
    note: каштан (m.)
    difficulty: hard
  - text: 🍞 bread
    answer: хлеб
    note: хлеб (m.)
    difficulty: easy
  - text: 🥞 pancakes
    answer: блины
    note: блины (pl.)
    difficulty: medium
  - text: 🧇 waffle
    answer: вафля
    note: вафля (f.)
    difficulty: hard
  - text: 🍟 chips (fries)
    answer: картофель фри
    note: картофель фри (m.)
    difficulty: medium
  - text: 🥗 salad
    answer: салат
    note: салат (m.)
    difficulty: easy
  - text: 🧂 salt
    answer: соль
    note: соль (f.)
    difficulty: easy
  - text: 🦀 crab
    answer: краб
    note: краб (m.)
    difficulty: hard
  - text: 🦞 lobster
    answer: омар
    note: омар (m.)
    difficulty: hard
  - text: 🦐 prawn
    answer: креветка
    note: креветка (f.)
    difficulty: hard
  - text: 🦪 oyster
    answer: устрица
    note: устрица (f.)
    difficulty: hard
  - text: 🍨 ice cream
    answer: мороженое
    note: мороженое (n.)
    difficulty: easy
  - text: 🍪 biscuit
    answer: печенье
    note: печенье (n.)
    difficulty: medium
  - text: 🎂 birthday cake
    answer: торт
    note: торт (m.)
    difficulty: medium
  - text: 🍫 chocolate bar
    answer: шоколад
    note: шоколад (m.)
    difficulty: medium
  - text: 🍬 sweet (candy)
    answer: конфета
    note: конфета (f.)
    difficulty: medium
  - text: 🍼 baby bottle
    answer: бутылочка с соской
    note: бутылочка с соской (f.)
    difficulty: hard
  - text: 🥛 glass of milk
    answer: стакан молока
    note: стакан молока (m.)
    difficulty: easy
  - text: 🫖 teapot
    answer: чайник
    note: чайник (m.)
    difficulty: hard
  - text: 🧊 ice cube
    answer: кубик льда
    note: кубик льда (m.)
    difficulty: hard
  - text: 🥢 chopsticks
    answer: палочки для еды
    note: палочки для еды (pl.)
    difficulty: hard
  - text: 🥄 spoon
    answer: ложка
    note: ложка (f.)
    difficulty: easy
  - text: 🔪 kitchen knife
    answer: нож
    note: нож (m.)
    difficulty: medium
  - text: 🫘 beans
    answer: фасоль
    note: фасоль (f.)
    difficulty: medium
  - text: 🫙 jar
    answer: банка
    note: банка (f.)
    difficulty: hard
  - text: 🫒 olive
    answer: оливка
    note: оливка (f.)
    difficulty: medium
  - text: 🥑 avocado
    answer: авокадо
    note: авокадо (n.)
    difficulty: hard
  - text: 🍆 aubergine
    answer: баклажан
    note: баклажан (m.)
    difficulty: hard
  - text: 🥜 peanuts
    answer: арахис
    note: арахис (m.)
    difficulty: hard
  - text: 🥓 bacon
    answer: бекон
    note: бекон (m.)
    difficulty: medium
  - text: 🍔 hamburger
    answer: гамбургер
    note: гамбургер (m.)
    difficulty: easy
  - text: 🌭 hot dog
    answer: хот-дог
    note: хот-дог (m.)
    difficulty: medium
  - text: 🍿 popcorn
    answer: попкорн
    note: попкорн (m.)
    difficulty: medium
  - text: 🧈 butter
    answer: масло
    note: масло (n.)
    difficulty: easy
  - text: 🍝 spaghetti
    answer: спагетти
    note: спагетти (pl.)
    difficulty: medium
  - text: 🦑 squid
    answer: кальмар
    note: кальмар (m.)
    difficulty: hard
  - text: 🍭 lollipop
    answer: леденец
    note: леденец (m.)
    difficulty: hard
  - text: 🥚 egg
    answer: яйцо
    note: яйцо (n.)
    difficulty: easy
  - text: 🍈 melon
    answer: дыня
    note: дыня (f.)
    difficulty: medium
  - text: 🧀 cheese
    answer: сыр
    note: сыр (m.)
    difficulty: easy
  - text: 🥪 sandwich
    answer: сэндвич
    note: сэндвич (m.)
    difficulty: easy

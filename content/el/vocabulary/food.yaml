title: "Greek: food"
description: Food and the kitchen in Greek
language: el
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🍇 grapes
    answer: σταφύλι
    accept: [το σταφύλι]
    note: το σταφύλι
    difficulty: easy
  - text: 🍉 watermelon
    answer: καρπούζι
    accept: [το καρπούζι]
    note: το καρπούζι
    difficulty: medium
  - text: 🍊 tangerine
    answer: μανταρίνι
    accept: [το μανταρίνι]
    note: το μανταρίνι
    difficulty: medium
  - text: 🍋 lemon
    answer: λεμόνι
    accept: [το λεμόνι]
    note: το λεμόνι
    difficulty: easy
  - text: 🍌 banana
    answer: μπανάνα
    accept: [η μπανάνα]
    note: η μπανάνα
    difficulty: easy
  - text: 🍍 pineapple
    answer: ανανάς
    accept: [ο ανανάς]
    note: ο ανανάς
    difficulty: medium
  - text: 🍎 red apple
    answer: κόκκινο μήλο
    accept: [το κόκκινο μήλο]
    note: το κόκκινο μήλο
    difficulty: easy
  - text: 🍏 green apple
    answer: πράσινο μήλο
    accept: [το πράσινο μήλο]
    note: το πράσινο μήλο
    difficulty: easy
  - text: 🍐 pear
    answer: αχλάδι
    accept: [το αχλάδι]
    note: το αχλάδι
    difficulty: easy
  - text: 🍑 peach
    answer: ροδάκινο
    accept: [το ροδάκινο]
    note: το ροδάκινο
    difficulty: medium
  - text: 🍒 cherries
    answer: κεράσια
    accept: [τα κεράσια]
    note: τα κεράσια
    difficulty: medium
  - text: 🍓 strawberry
    answer: φράουλα
    accept: [η φράουλα]
    note: η φράουλα
    difficulty: easy
  - text: 🫐 blueberries
    answer: μύρτιλο
    accept: [το μύρτιλο]
    note: το μύρτιλο
    difficulty: hard
  - text: 🍅 tomato
    answer: ντομάτα
    accept: [η ντομάτα]
    note: η ντομάτα
    difficulty: easy
  - text: 🥥 coconut
    answer: καρύδα
    accept: [η καρύδα]
    note: η καρύδα
    difficulty: hard
  - text: 🥔 potato
    answer: πατάτα
    accept: [η πατάτα]
    note: η πατάτα
    difficulty: easy
  - text: 🥕 carrot
    answer: καρότο
    accept: [το καρότο]
    note: το καρότο
    difficulty: easy
  - text: 🌽 corn on the cob
    answer: καλαμπόκι
    accept: [το καλαμπόκι]
    note: το καλαμπόκι
    difficulty: hard
  - text: 🌶️ chilli
    answer: καυτερή πιπεριά
    accept: [η καυτερή πιπεριά]
    note: η καυτερή πιπεριά
    difficulty: hard
  - text: 🫑 sweet pepper
    answer: πιπεριά
    accept: [η πιπεριά]
    note: η πιπεριά
    difficulty: medium
  - text: 🥒 cucumber
    answer: αγγούρι
    accept: [το αγγούρι]
    note: το αγγούρι
    difficulty: medium
  - text: 🥦 broccoli
    answer: μπρόκολο
    accept: [το μπρόκολο]
    note: το μπρόκολο
    difficulty: hard
  - text: 🧄 garlic
    answer: σκόρδο
    accept: [το σκόρδο]
    note: το σκόρδο
    difficulty: medium
  - text: 🧅 onion
    answer: κρεμμύδι
    accept: [το κρεμμύδι]
    note: το κρεμμύδι
    difficulty: easy
  - text: 🌰 chestnut
    answer: κάστανο
    accept: [το κάστανο]
    note: το κάστανο
    difficulty: hard
  - text: 🍞 bread
    answer: ψωμί
    accept: [το ψωμί]
    note: το ψωμί
    difficulty: easy
  - text: 🥞 pancakes
    answer: τηγανίτες
    accept: [οι τηγανίτες]
    note: οι τηγανίτες (f. pl.)
    difficulty: medium
  - text: 🧇 waffle
    answer: βάφλα
    accept: [η βάφλα]
    note: η βάφλα
    difficulty: hard
  - text: 🍟 chips (fries)
    answer: τηγανητές πατάτες
    accept: [οι τηγανητές πατάτες]
    note: οι τηγανητές πατάτες (f. pl.)
    difficulty: medium
  - text: 🥗 salad
    answer: σαλάτα
    accept: [η σαλάτα]
    note: η σαλάτα
    difficulty: easy
  - text: 🧂 salt
    answer: αλάτι
    accept: [το αλάτι]
    note: το αλάτι
    difficulty: easy
  - text: 🦀 crab
    answer: κάβουρας
    accept: [ο κάβουρας]
    note: ο κάβουρας
    difficulty: hard
  - text: 🦞 lobster
    answer: αστακός
    accept: [ο αστακός]
    note: ο αστακός
    difficulty: hard
  - text: 🦐 prawn
    answer: γαρίδα
    accept: [η γαρίδα]
    note: η γαρίδα
    difficulty: hard
  - text: 🦪 oyster
    answer: στρείδι
    accept: [το στρείδι]
    note: το στρείδι
    difficulty: hard
  - text: 🍨 ice cream
    answer: παγωτό
    accept: [το παγωτό]
    note: το παγωτό
    difficulty: easy
  - text: 🍪 biscuit
    answer: μπισκότο
    accept: [το μπισκότο]
    note: το μπισκότο
    difficulty: medium
  - text: 🎂 birthday cake
    answer: τούρτα γενεθλίων
    accept: [η τούρτα γενεθλίων]
    note: η τούρτα γενεθλίων
    difficulty: medium
  - text: 🍫 chocolate bar
    answer: σοκολάτα
    accept: [η σοκολάτα]
    note: η σοκολάτα
    difficulty: medium
  - text: 🍬 sweet (candy)
    answer: καραμέλα
    accept: [η καραμέλα]
    note: η καραμέλα
    difficulty: medium
  - text: 🍼 baby bottle
    answer: μπιμπερό
    accept: [το μπιμπερό]
    note: το μπιμπερό
    difficulty: hard
  - text: 🥛 glass of milk
    answer: ποτήρι γάλα
    accept: [το ποτήρι γάλα]
    note: το ποτήρι γάλα
    difficulty: easy
  - text: 🫖 teapot
    answer: τσαγιέρα
    accept: [η τσαγιέρα]
    note: η τσαγιέρα
    difficulty: hard
  - text: 🧊 ice cube
    answer: παγάκι
    accept: [το παγάκι]
    note: το παγάκι
    difficulty: hard
  - text: 🥢 chopsticks
    answer: ξυλάκια
    accept: [τα ξυλάκια]
    note: τα ξυλάκια
    difficulty: hard
  - text: 🥄 spoon
    answer: κουτάλι
    accept: [το κουτάλι]
    note: το κουτάλι
    difficulty: easy
  - text: 🔪 kitchen knife
    answer: κουζινομάχαιρο
    accept: [το κουζινομάχαιρο]
    note: το κουζινομάχαιρο
    difficulty: medium
  - text: 🫘 beans
    answer: φασόλια
    accept: [τα φασόλια]
    note: τα φασόλια
    difficulty: medium
  - text: 🫙 jar
    answer: βαζάκι
    accept: [το βαζάκι]
    note: το βαζάκι
    difficulty: hard
  - text: 🫒 olive
    answer: ελιά
    accept: [η ελιά]
    note: η ελιά
    difficulty: medium
  - text: 🥑 avocado
    answer: αβοκάντο
    accept: [το αβοκάντο]
    note: το αβοκάντο
    difficulty: hard
  - text: 🍆 aubergine
    answer: μελιτζάνα
    accept: [η μελιτζάνα]
    note: η μελιτζάνα
    difficulty: hard
  - text: 🥜 peanuts
    answer: φιστίκια
    accept: [τα φιστίκια]
    note: τα φιστίκια
    difficulty: hard
  - text: 🥓 bacon
    answer: μπέικον
    accept: [το μπέικον]
    note: το μπέικον
    difficulty: medium
  - text: 🍔 hamburger
    answer: χάμπουργκερ
    accept: [το χάμπουργκερ]
    note: το χάμπουργκερ
    difficulty: easy
  - text: 🌭 hot dog
    answer: χοτ ντογκ
    accept: [το χοτ ντογκ]
    note: το χοτ ντογκ
    difficulty: medium
  - text: 🍿 popcorn
    answer: ποπ κορν
    accept: [το ποπ κορν]
    note: το ποπ κορν
    difficulty: medium
  - text: 🧈 butter
    answer: βούτυρο
    accept: [το βούτυρο]
    note: το βούτυρο
    difficulty: easy
  - text: 🍝 spaghetti
    answer: σπαγκέτι
    accept: [το σπαγκέτι]
    note: το σπαγκέτι
    difficulty: medium
  - text: 🦑 squid
    answer: καλαμάρι
    accept: [το καλαμάρι]
    note: το καλαμάρι
    difficulty: hard
  - text: 🍭 lollipop
    answer: γλειφιτζούρι
    accept: [το γλειφιτζούρι]
    note: το γλειφιτζούρι
    difficulty: hard
  - text: 🥚 egg
    answer: αυγό
    accept: [το αυγό]
    note: το αυγό
    difficulty: easy
  - text: 🍈 melon
    answer: πεπόνι
    accept: [το πεπόνι]
    note: το πεπόνι
    difficulty: medium
  - text: 🧀 cheese
    answer: τυρί
    accept: [το τυρί]
    note: το τυρί
    difficulty: easy
  - text: 🥪 sandwich
    answer: σάντουιτς
    accept: [το σάντουιτς]
    note: το σάντουιτς
    difficulty: easy

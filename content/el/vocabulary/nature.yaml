title: "Greek: nature"
description: Animals, plants and weather in Greek
language: el
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🐒 monkey
    answer: μαϊμού
    accept: [η μαϊμού]
    note: η μαϊμού
    difficulty: easy
  - text: 🐕 dog
    answer: σκύλος
    accept: [ο σκύλος]
    note: ο σκύλος
    difficulty: easy
  - text: 🦊 fox
    answer: αλεπού
    accept: [η αλεπού]
    note: η αλεπού
    difficulty: easy
  - text: 🦝 raccoon
    answer: ρακούν
    accept: [το ρακούν]
    note: το ρακούν
    difficulty: hard
  - text: 🐈 cat
    answer: γάτα
    accept: [η γάτα]
    note: η γάτα
    difficulty: easy
  - text: 🦁 lion
    answer: λιοντάρι
    accept: [το λιοντάρι]
    note: το λιοντάρι
    difficulty: easy
  - text: 🐎 horse
    answer: άλογο
    accept: [το άλογο]
    note: το άλογο
    difficulty: easy
  - text: 🦌 deer
    answer: ελάφι
    accept: [το ελάφι]
    note: το ελάφι
    difficulty: medium
  - text: 🐄 cow
    answer: αγελάδα
    accept: [η αγελάδα]
    note: η αγελάδα
    difficulty: easy
  - text: 🐗 wild boar
    answer: αγριογούρουνο
    accept: [το αγριογούρουνο]
    note: το αγριογούρουνο
    difficulty: hard
  - text: 🐑 sheep
    answer: πρόβατο
    accept: [το πρόβατο]
    note: το πρόβατο
    difficulty: easy
  - text: 🐐 goat
    answer: κατσίκα
    accept: [η κατσίκα]
    note: η κατσίκα
    difficulty: medium
  - text: 🐪 camel
    answer: καμήλα
    accept: [η καμήλα]
    note: η καμήλα
    difficulty: medium
  - text: 🐘 elephant
    answer: ελέφαντας
    accept: [ο ελέφαντας]
    note: ο ελέφαντας
    difficulty: easy
  - text: 🦏 rhinoceros
    answer: ρινόκερος
    accept: [ο ρινόκερος]
    note: ο ρινόκερος
    difficulty: hard
  - text: 🦛 hippopotamus
    answer: ιπποπόταμος
    accept: [ο ιπποπόταμος]
    note: ο ιπποπόταμος
    difficulty: hard
  - text: 🐁 mouse
    answer: ποντίκι
    accept: [το ποντίκι]
    note: το ποντίκι
    difficulty: easy
  - text: 🐀 rat
    answer: αρουραίος
    accept: [ο αρουραίος]
    note: ο αρουραίος
    difficulty: medium
  - text: 🦫 beaver
    answer: κάστορας
    accept: [ο κάστορας]
    note: ο κάστορας
    difficulty: hard
  - text: 🦔 hedgehog
    answer: σκαντζόχοιρος
    accept: [ο σκαντζόχοιρος]
    note: ο σκαντζόχοιρος
    difficulty: hard
  - text: 🦇 bat (animal)
    answer: νυχτερίδα
    accept: [η νυχτερίδα]
    note: η νυχτερίδα
    difficulty: hard
  - text: 🐻 bear
    answer: αρκούδα
    accept: [η αρκούδα]
    note: η αρκούδα
    difficulty: easy
  - text: 🐻‍❄️ polar bear
    answer: πολική αρκούδα
    accept: [η πολική αρκούδα]
    note: η πολική αρκούδα
    difficulty: medium
  - text: 🦥 sloth
    answer: βραδύπους
    accept: [ο βραδύπους]
    note: ο βραδύπους
    difficulty: hard
  - text: 🦘 kangaroo
    answer: καγκουρό
    accept: [το καγκουρό]
    note: το καγκουρό
    difficulty: hard
  - text: 🦡 badger
    answer: ασβός
    accept: [ο ασβός]
    note: ο ασβός
    difficulty: hard
  - text: 🦃 turkey (bird)
    answer: γαλοπούλα
    accept: [η γαλοπούλα]
    note: η γαλοπούλα
    difficulty: hard
  - text: 🐓 cockerel
    answer: κόκορας
    accept: [ο κόκορας]
    note: ο κόκορας
    difficulty: medium
  - text: 🐦 bird
    answer: πουλί
    accept: [το πουλί]
    note: το πουλί
    difficulty: easy
  - text: 🐧 penguin
    answer: πιγκουίνος
    accept: [ο πιγκουίνος]
    note: ο πιγκουίνος
    difficulty: medium
  - text: 🦅 eagle
    answer: αετός
    accept: [ο αετός]
    note: ο αετός
    difficulty: medium
  - text: 🦆 duck
    answer: πάπια
    accept: [η πάπια]
    note: η πάπια
    difficulty: easy
  - text: 🦢 swan
    answer: κύκνος
    accept: [ο κύκνος]
    note: ο κύκνος
    difficulty: hard
  - text: 🦉 owl
    answer: κουκουβάγια
    accept: [η κουκουβάγια]
    note: η κουκουβάγια
    difficulty: medium
  - text: 🪶 feather
    answer: φτερό
    accept: [το φτερό]
    note: το φτερό
    difficulty: medium
  - text: 🦚 peacock
    answer: παγώνι
    accept: [το παγώνι]
    note: το παγώνι
    difficulty: hard
  - text: 🦜 parrot
    answer: παπαγάλος
    accept: [ο παπαγάλος]
    note: ο παπαγάλος
    difficulty: medium
  - text: 🐸 frog
    answer: βάτραχος
    accept: [ο βάτραχος]
    note: ο βάτραχος
    difficulty: easy
  - text: 🐊 crocodile
    answer: κροκόδειλος
    accept: [ο κροκόδειλος]
    note: ο κροκόδειλος
    difficulty: medium
  - text: 🐢 turtle
    answer: χελώνα
    accept: [η χελώνα]
    note: η χελώνα
    difficulty: medium
  - text: 🦎 lizard
    answer: σαύρα
    accept: [η σαύρα]
    note: η σαύρα
    difficulty: hard
  - text: 🐍 snake
    answer: φίδι
    accept: [το φίδι]
    note: το φίδι
    difficulty: easy
  - text: 🐋 whale
    answer: φάλαινα
    accept: [η φάλαινα]
    note: η φάλαινα
    difficulty: medium
  - text: 🐬 dolphin
    answer: δελφίνι
    accept: [το δελφίνι]
    note: το δελφίνι
    difficulty: medium
  - text: 🦭 seal (animal)
    answer: φώκια
    accept: [η φώκια]
    note: η φώκια
    difficulty: hard
  - text: 🐟 fish
    answer: ψάρι
    accept: [το ψάρι]
    note: το ψάρι
    difficulty: easy
  - text: 🦈 shark
    answer: καρχαρίας
    accept: [ο καρχαρίας]
    note: ο καρχαρίας
    difficulty: medium
  - text: 🐙 octopus
    answer: χταπόδι
    accept: [το χταπόδι]
    note: το χταπόδι
    difficulty: hard
  - text: 🦋 butterfly
    answer: πεταλούδα
    accept: [η πεταλούδα]
    note: η πεταλούδα
    difficulty: medium
  - text: 🐜 ant
    answer: μυρμήγκι
    accept: [το μυρμήγκι]
    note: το μυρμήγκι
    difficulty: medium
  - text: 🐝 bee
    answer: μέλισσα
    accept: [η μέλισσα]
    note: η μέλισσα
    difficulty: easy
  - text: 🪲 beetle
    answer: σκαθάρι
    accept: [το σκαθάρι]
    note: το σκαθάρι
    difficulty: hard
  - text: 🐞 ladybird
    answer: πασχαλίτσα
    accept: [η πασχαλίτσα]
    note: η πασχαλίτσα
    difficulty: hard
  - text: 🦗 cricket (insect)
    answer: τριζόνι
    accept: [το τριζόνι]
    note: το τριζόνι
    difficulty: hard
  - text: 🪳 cockroach
    answer: κατσαρίδα
    accept: [η κατσαρίδα]
    note: η κατσαρίδα
    difficulty: hard
  - text: 🕷️ spider
    answer: αράχνη
    accept: [η αράχνη]
    note: η αράχνη
    difficulty: easy
  - text: 🕸️ cobweb
    answer: ιστός αράχνης
    accept: [ο ιστός αράχνης]
    note: ο ιστός αράχνης
    difficulty: hard
  - text: 🪰 fly (insect)
    answer: μύγα
    accept: [η μύγα]
    note: η μύγα
    difficulty: medium
  - text: 🪱 worm
    answer: σκουλήκι
    accept: [το σκουλήκι]
    note: το σκουλήκι
    difficulty: hard
  - text: 🌻 sunflower
    answer: ηλιοτρόπιο
    accept: [το ηλιοτρόπιο]
    note: το ηλιοτρόπιο
    difficulty: hard
  - text: 🌷 tulip
    answer: τουλίπα
    accept: [η τουλίπα]
    note: η τουλίπα
    difficulty: hard
  - text: 🌴 palm tree
    answer: φοίνικας
    accept: [ο φοίνικας]
    note: ο φοίνικας
    difficulty: medium
  - text: ☀️ sun
    answer: ήλιος
    accept: [ο ήλιος]
    note: ο ήλιος
    difficulty: easy
  - text: 🌕 full moon
    answer: πανσέληνος
    accept: [η πανσέληνος]
    note: η πανσέληνος
    difficulty: medium
  - text: ☁️ cloud
    answer: σύννεφο
    accept: [το σύννεφο]
    note: το σύννεφο
    difficulty: easy
  - text: 🌫️ fog
    answer: ομίχλη
    accept: [η ομίχλη]
    note: η ομίχλη
    difficulty: medium
  - text: 🌈 rainbow
    answer: ουράνιο τόξο
    accept: [το ουράνιο τόξο]
    note: το ουράνιο τόξο
    difficulty: medium
  - text: ❄️ snowflake
    answer: χιονονιφάδα
    accept: [η χιονονιφάδα]
    note: η χιονονιφάδα
    difficulty: hard
  - text: 🔥 fire
    answer: φωτιά
    accept: [η φωτιά]
    note: η φωτιά
    difficulty: easy
  - text: 💧 drop
    answer: σταγόνα
    accept: [η σταγόνα]
    note: η σταγόνα
    difficulty: medium
  - text: 🌋 volcano
    answer: ηφαίστειο
    accept: [το ηφαίστειο]
    note: το ηφαίστειο
    difficulty: medium
  - text: ⛰️ mountain
    answer: βουνό
    accept: [το βουνό]
    note: το βουνό
    difficulty: easy
  - text: 🏜️ desert
    answer: έρημος
    accept: [η έρημος]
    note: η έρημος
    difficulty: medium
  - text: 🪨 rock
    answer: πέτρα
    accept: [η πέτρα]
    note: η πέτρα
    difficulty: easy
  - text: 🪵 wood
    answer: ξύλο
    accept: [το ξύλο]
    note: το ξύλο
    difficulty: easy
  - text: 🐺 wolf
    answer: λύκος
    accept: [ο λύκος]
    note: ο λύκος
    difficulty: easy
  - text: 🐅 tiger
    answer: τίγρη
    accept: [η τίγρη]
    note: η τίγρη
    difficulty: easy
  - text: 🦓 zebra
    answer: ζέβρα
    accept: [η ζέβρα]
    note: η ζέβρα
    difficulty: hard
  - text: 🐖 pig
    answer: γουρούνι
    accept: [το γουρούνι]
    note: το γουρούνι
    difficulty: easy
  - text: 🦒 giraffe
    answer: καμηλοπάρδαλη
    accept: [η καμηλοπάρδαλη]
    note: η καμηλοπάρδαλη
    difficulty: medium
  - text: 🐿️ squirrel
    answer: σκίουρος
    accept: [ο σκίουρος]
    note: ο σκίουρος
    difficulty: medium
  - text: 🦦 otter
    answer: βίδρα
    accept: [η βίδρα]
    note: η βίδρα
    difficulty: hard
  - text: 🦩 flamingo
    answer: φλαμίνγκο
    accept: [το φλαμίνγκο]
    note: το φλαμίνγκο
    difficulty: hard
  - text: 🐌 snail
    answer: σαλιγκάρι
    accept: [το σαλιγκάρι]
    note: το σαλιγκάρι
    difficulty: hard
  - text: 🌼 flower
    answer: λουλούδι
    accept: [το λουλούδι]
    note: το λουλούδι
    difficulty: easy
  - text: 🍀 four-leaf clover
    answer: τετράφυλλο τριφύλλι
    accept: [το τετράφυλλο τριφύλλι]
    note: το τετράφυλλο τριφύλλι
    difficulty: hard
  - text: 🐇 rabbit
    answer: κουνέλι
    accept: [το κουνέλι]
    note: το κουνέλι
    difficulty: easy
  - text: 🍄 mushroom
    answer: μανιτάρι
    accept: [το μανιτάρι]
    note: το μανιτάρι
    difficulty: medium
  - text: ⭐ star
    answer: αστέρι
    accept: [το αστέρι]
    note: το αστέρι
    difficulty: easy
  - text: ☃️ snowman
    answer: χιονάνθρωπος
    accept: [ο χιονάνθρωπος]
    note: ο χιονάνθρωπος
    difficulty: medium

title: "Dutch: nature"
description: Animals, plants and weather in Dutch
language: nl
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🐒 monkey
    answer: aap
    accept: [de aap]
    note: de aap
    difficulty: easy
  - text: 🐕 dog
    answer: hond
    accept: [de hond]
    note: de hond
    difficulty: easy
  - text: 🦊 fox
    answer: vos
    accept: [de vos]
    note: de vos
    difficulty: easy
  - text: 🦝 raccoon
    answer: wasbeer
    accept: [de wasbeer]
    note: de wasbeer
    difficulty: hard
  - text: 🐈 cat
    answer: kat
    accept: [de kat]
    note: de kat
    difficulty: easy
  - text: 🦁 lion
    answer: leeuw
    accept: [de leeuw]
    note: de leeuw
    difficulty: easy
  - text: 🐎 horse
    answer: paard
    accept: [het paard]
    note: het paard
    difficulty: easy
  - text: 🦌 deer
    answer: hert
    accept: [het hert]
    note: het hert
    difficulty: medium
  - text: 🐄 cow
    answer: koe
    accept: [de koe]
    note: de koe
    difficulty: easy
  - text: 🐗 wild boar
    answer: zwijn
    accept: [het zwijn]
    note: het zwijn
    difficulty: hard
  - text: 🐑 sheep
    answer: schaap
    accept: [het schaap]
    note: het schaap
    difficulty: easy
  - text: 🐐 goat
    answer: geit
    accept: [de geit]
    note: de geit
    difficulty: medium
  - text: 🐘 elephant
    answer: olifant
    accept: [de olifant]
    note: de olifant
    difficulty: easy
  - text: 🦏 rhinoceros
    answer: neushoorn
    accept: [de neushoorn]
    note: de neushoorn
    difficulty: hard
  - text: 🦛 hippopotamus
    answer: nijlpaard
    accept: [het nijlpaard]
    note: het nijlpaard
    difficulty: hard
  - text: 🐁 mouse
    answer: muis
    accept: [de muis]
    note: de muis
    difficulty: easy
  - text: 🐀
    answer: rat
    accept: [de rat]
    note: de rat
    difficulty: medium
  - text: 🦫 beaver
    answer: bever
    accept: [de bever]
    note: de bever
    difficulty: hard
  - text: 🦔 hedgehog
    answer: egel
    accept: [de egel]
    note: de egel
    difficulty: hard
  - text: 🦇 bat (animal)
    answer: vleermuis
    accept: [de vleermuis]
    note: de vleermuis
    difficulty: hard
  - text: 🐻 bear
    answer: beer
    accept: [de beer]
    note: de beer
    difficulty: easy
  - text: 🐻‍❄️ polar bear
    answer: ijsbeer
    accept: [de ijsbeer]
    note: de ijsbeer
    difficulty: medium
  - text: 🦥 sloth
    answer: luiaard
    accept: [de luiaard]
    note: de luiaard
    difficulty: hard
  - text: 🦘 kangaroo
    answer: kangoeroe
    accept: [de kangoeroe]
    note: de kangoeroe
    difficulty: hard
  - text: 🦡 badger
    answer: das
    accept: [de das]
    note: de das
    difficulty: hard
  - text: 🦃 turkey (bird)
    answer: kalkoen
    accept: [de kalkoen]
    note: de kalkoen
    difficulty: hard
  - text: 🐓 cockerel
    answer: haan
    accept: [de haan]
    note: de haan
    difficulty: medium
  - text: 🐦 bird
    answer: vogel
    accept: [de vogel]
    note: de vogel
    difficulty: easy
  - text: 🐧 penguin
    answer: pinguïn
    accept: [de pinguïn]
    note: de pinguïn
    difficulty: medium
  - text: 🦅 eagle
    answer: adelaar
    accept: [de adelaar]
    note: de adelaar
    difficulty: medium
  - text: 🦆 duck
    answer: eend
    accept: [de eend]
    note: de eend
    difficulty: easy
  - text: 🦢 swan
    answer: zwaan
    accept: [de zwaan]
    note: de zwaan
    difficulty: hard
  - text: 🦉 owl
    answer: uil
    accept: [de uil]
    note: de uil
    difficulty: medium
  - text: 🪶 feather
    answer: veer
    accept: [de veer]
    note: de veer
    difficulty: medium
  - text: 🦚 peacock
    answer: pauw
    accept: [de pauw]
    note: de pauw
    difficulty: hard
  - text: 🦜 parrot
    answer: papegaai
    accept: [de papegaai]
    note: de papegaai
    difficulty: medium
  - text: 🐸 frog
    answer: kikker
    accept: [de kikker]
    note: de kikker
    difficulty: easy
  - text: 🐊 crocodile
    answer: krokodil
    accept: [de krokodil]
    note: de krokodil
    difficulty: medium
  - text: 🐢 turtle
    answer: schildpad
    accept: [de schildpad]
    note: de schildpad
    difficulty: medium
  - text: 🦎 lizard
    answer: hagedis
    accept: [de hagedis]
    note: de hagedis
    difficulty: hard
  - text: 🐍 snake
    answer: slang
    accept: [de slang]
    note: de slang
    difficulty: easy
  - text: 🐋 whale
    answer: walvis
    accept: [de walvis]
    note: de walvis
    difficulty: medium
  - text: 🐬 dolphin
    answer: dolfijn
    accept: [de dolfijn]
    note: de dolfijn
    difficulty: medium
  - text: 🦭 seal (animal)
    answer: zeehond
    accept: [de zeehond]
    note: de zeehond
    difficulty: hard
  - text: 🐟 fish
    answer: vis
    accept: [de vis]
    note: de vis
    difficulty: easy
  - text: 🦈 shark
    answer: haai
    accept: [de haai]
    note: de haai
    difficulty: medium
  - text: 🐙
    answer: octopus
    accept: [de octopus]
    note: de octopus
    difficulty: hard
  - text: 🦋 butterfly
    answer: vlinder
    accept: [de vlinder]
    note: de vlinder
    difficulty: medium
  - text: 🐜 ant
    answer: mier
    accept: [de mier]
    note: de mier
    difficulty: medium
  - text: 🐝 bee
    answer: bij
    accept: [de bij]
    note: de bij
    difficulty: easy
  - text: 🪲 beetle
    answer: kever
    accept: [de kever]
    note: de kever
    difficulty: hard
  - text: 🐞 ladybird
    answer: lieveheersbeestje
    accept: [het lieveheersbeestje]
    note: het lieveheersbeestje
    difficulty: hard
  - text: 🦗 cricket (insect)
    answer: krekel
    accept: [de krekel]
    note: de krekel
    difficulty: hard
  - text: 🪳 cockroach
    answer: kakkerlak
    accept: [de kakkerlak]
    note: de kakkerlak
    difficulty: hard
  - text: 🕷️ spider
    answer: spin
    accept: [de spin]
    note: de spin
    difficulty: easy
  - text: 🕸️ cobweb
    answer: spinnenweb
    accept: [het spinnenweb]
    note: het spinnenweb
    difficulty: hard
  - text: 🪰 fly (insect)
    answer: vlieg
    accept: [de vlieg]
    note: de vlieg
    difficulty: medium
  - text: 🪱
    answer: worm
    accept: [de worm]
    note: de worm
    difficulty: hard
  - text: 🌻 sunflower
    answer: zonnebloem
    accept: [de zonnebloem]
    note: de zonnebloem
    difficulty: hard
  - text: 🌷 tulip
    answer: tulp
    accept: [de tulp]
    note: de tulp
    difficulty: hard
  - text: 🌴 palm tree
    answer: palmboom
    accept: [de palmboom]
    note: de palmboom
    difficulty: medium
  - text: ☀️ sun
    answer: zon
    accept: [de zon]
    note: de zon
    difficulty: easy
  - text: 🌕 full moon
    answer: volle maan
    accept: [de volle maan]
    note: de volle maan
    difficulty: medium
  - text: ☁️ cloud
    answer: wolk
    accept: [de wolk]
    note: de wolk
    difficulty: easy
  - text: 🌫️ fog
    answer: mist
    accept: [de mist]
    note: de mist
    difficulty: medium
  - text: 🌈 rainbow
    answer: regenboog
    accept: [de regenboog]
    note: de regenboog
    difficulty: medium
  - text: ❄️ snowflake
    answer: sneeuwvlok
    accept: [de sneeuwvlok]
    note: de sneeuwvlok
    difficulty: hard
  - text: 🔥 fire
    answer: vuur
    accept: [het vuur]
    note: het vuur
    difficulty: easy
  - text: 💧 drop
    answer: druppel
    accept: [de druppel]
    note: de druppel
    difficulty: medium
  - text: 🌋 volcano
    answer: vulkaan
    accept: [de vulkaan]
    note: de vulkaan
    difficulty: medium
  - text: ⛰️ mountain
    answer: berg
    accept: [de berg]
    note: de berg
    difficulty: easy
  - text: 🏜️ desert
    answer: woestijn
    accept: [de woestijn]
    note: de woestijn
    difficulty: medium
  - text: 🪨 rock
    answer: rots
    accept: [de rots]
    note: de rots
    difficulty: easy
  - text: 🪵 wood
    answer: hout
    accept: [het hout]
    note: het hout
    difficulty: easy
  - text: 🐺
    answer: wolf
    accept: [de wolf]
    note: de wolf
    difficulty: easy
  - text: 🐅 tiger
    answer: tijger
    accept: [de tijger]
    note: de tijger
    difficulty: easy
  - text: 🦓
    answer: zebra
    accept: [de zebra]
    note: de zebra
    difficulty: hard
  - text: 🐖 pig
    answer: varken
    accept: [het varken]
    note: het varken
    difficulty: easy
  - text: 🦒
    answer: giraffe
    accept: [de giraffe]
    note: de giraffe
    difficulty: medium
  - text: 🐿️ squirrel
    answer: eekhoorn
    accept: [de eekhoorn]
    note: de eekhoorn
    difficulty: medium
  - text: 🦦
    answer: otter
    accept: [de otter]
    note: de otter
    difficulty: hard
  - text: 🦩
    answer: flamingo
    accept: [de flamingo]
    note: de flamingo
    difficulty: hard
  - text: 🐌 snail
    answer: slak
    accept: [de slak]
    note: de slak
    difficulty: hard
  - text: 🌼 flower
    answer: bloem
    accept: [de bloem]
    note: de bloem
    difficulty: easy
  - text: 🍀 four-leaf clover
    answer: klavertjevier
    accept: [het klavertjevier]
    note: het klavertjevier
    difficulty: hard
  - text: 🐇 rabbit
    answer: konijn
    accept: [het konijn]
    note: het konijn
    difficulty: easy
  - text: 🍄 mushroom
    answer: paddenstoel
    accept: [de paddenstoel]
    note: de paddenstoel
    difficulty: medium
  - text: ⭐ star
    answer: ster
    accept: [de ster]
    note: de ster
    difficulty: easy
  - text: ☃️ snowman
    answer: sneeuwpop
    accept: [de sneeuwpop]
    note: de sneeuwpop
    difficulty: medium

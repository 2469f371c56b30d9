title: "Romanian: nature"
description: Animals, plants and weather in Romanian
language: ro
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🐒 monkey
    answer: maimuță
    accept: [o maimuță]
    note: o maimuță
    difficulty: easy
  - text: 🐕 dog
    answer: câine
    accept: [un câine]
    note: un câine (m.)
    difficulty: easy
  - text: 🦊 fox
    answer: vulpe
    accept: [o vulpe]
    note: o vulpe
    difficulty: easy
  - text: 🦝 raccoon
    answer: raton
    accept: [un raton]
    note: un raton (m.)
    difficulty: hard
  - text: 🐈 cat
    answer: pisică
    accept: [o pisică]
    note: o pisică
    difficulty: easy
  - text: 🦁 lion
    answer: leu
    accept: [un leu]
    note: un leu (m.)
    difficulty: easy
  - text: 🐎 horse
    answer: cal
    accept: [un cal]
    note: un cal (m.)
    difficulty: easy
  - text: 🦌 deer
    answer: cerb
    accept: [un cerb]
    note: un cerb (m.)
    difficulty: medium
  - text: 🐄 cow
    answer: vacă
    accept: [o vacă]
    note: o vacă
    difficulty: easy
  - text: 🐗 wild boar
    answer: mistreț
    accept: [un mistreț]
    note: un mistreț (m.)
    difficulty: hard
  - text: 🐑 sheep
    answer: oaie
    accept: [o oaie]
    note: o oaie
    difficulty: easy
  - text: 🐐 goat
    answer: capră
    accept: [o capră]
    note: o capră
    difficulty: medium
  - text: 🐘 elephant
    answer: elefant
    accept: [un elefant]
    note: un elefant (m.)
    difficulty: easy
  - text: 🦏 rhinoceros
    answer: rinocer
    accept: [un rinocer]
    note: un rinocer (m.)
    difficulty: hard
  - text: 🦛 hippopotamus
    answer: hipopotam
    accept: [un hipopotam]
    note: un hipopotam (m.)
    difficulty: hard
  - text: 🐁 mouse
    answer: șoarece
    accept: [un șoarece]
    note: un șoarece (m.)
    difficulty: easy
  - text: 🐀 rat
    answer: șobolan
    accept: [un șobolan]
    note: un șobolan (m.)
    difficulty: medium
  - text: 🦫 beaver
    answer: castor
    accept: [un castor]
    note: un castor (m.)
    difficulty: hard
  - text: 🦔 hedgehog
    answer: arici
    accept: [un arici]
    note: un arici (m.)
    difficulty: hard
  - text: 🦇 bat (animal)
    answer: liliac
    accept: [un liliac]
    note: un liliac (m.)
    difficulty: hard
  - text: 🐻 bear
    answer: urs
    accept: [un urs]
    note: un urs (m.)
    difficulty: easy
  - text: 🐻‍❄️ polar bear
    answer: urs polar
    accept: [un urs polar]
    note: un urs polar (m.)
    difficulty: medium
  - text: 🦥 sloth
    answer: leneș
    accept: [un leneș]
    note: un leneș (m.)
    difficulty: hard
  - text: 🦘 kangaroo
    answer: cangur
    accept: [un cangur]
    note: un cangur (m.)
    difficulty: hard
  - text: 🦡 badger
    answer: bursuc
    accept: [un bursuc]
    note: un bursuc (m.)
    difficulty: hard
  - text: 🦃 turkey (bird)
    answer: curcan
    accept: [un curcan]
    note: un curcan (m.)
    difficulty: hard
  - text: 🐓 cockerel
    answer: cocoș
    accept: [un cocoș]
    note: un cocoș (m.)
    difficulty: medium
  - text: 🐦 bird
    answer: pasăre
    accept: [o pasăre]
    note: o pasăre
    difficulty: easy
  - text: 🐧 penguin
    answer: pinguin
    accept: [un pinguin]
    note: un pinguin (m.)
    difficulty: medium
  - text: 🦅 eagle
    answer: vultur
    accept: [un vultur]
    note: un vultur (m.)
    difficulty: medium
  - text: 🦆 duck
    answer: rață
    accept: [o rață]
    note: o rață
    difficulty: easy
  - text: 🦢 swan
    answer: lebădă
    accept: [o lebădă]
    note: o lebădă
    difficulty: hard
  - text: 🦉 owl
    answer: bufniță
    accept: [o bufniță]
    note: o bufniță
    difficulty: medium
  - text: 🪶 feather
    answer: pană
    accept: [o pană]
    note: o pană
    difficulty: medium
  - text: 🦚 peacock
    answer: păun
    accept: [un păun]
    note: un păun (m.)
    difficulty: hard
  - text: 🐸 frog
    answer: broască
    accept: [o broască]
    note: o broască
    difficulty: easy
  - text: 🐊
    answer: crocodil
    accept: [un crocodil]
    note: un crocodil (m.)
    difficulty: medium
  - text: 🐢 turtle
    answer: broască țestoasă
    accept: [o broască țestoasă]
    note: o broască țestoasă
    difficulty: medium
  - text: 🦎 lizard
    answer: șopârlă
    accept: [o șopârlă]
    note: o șopârlă
    difficulty: hard
  - text: 🐍 snake
    answer: șarpe
    accept: [un șarpe]
    note: un șarpe (m.)
    difficulty: easy
  - text: 🐋 whale
    answer: balenă
    accept: [o balenă]
    note: o balenă
    difficulty: medium
  - text: 🐬 dolphin
    answer: delfin
    accept: [un delfin]
    note: un delfin (m.)
    difficulty: medium
  - text: 🦭 seal (animal)
    answer: focă
    accept: [o focă]
    note: o focă
    difficulty: hard
  - text: 🐟 fish
    answer: pește
    accept: [un pește]
    note: un pește (m.)
    difficulty: easy
  - text: 🦈 shark
    answer: rechin
    accept: [un rechin]
    note: un rechin (m.)
    difficulty: medium
  - text: 🐙 octopus
    answer: caracatiță
    accept: [o caracatiță]
    note: o caracatiță
    difficulty: hard
  - text: 🦋 butterfly
    answer: fluture
    accept: [un fluture]
    note: un fluture (m.)
    difficulty: medium
  - text: 🐜 ant
    answer: furnică
    accept: [o furnică]
    note: o furnică
    difficulty: medium
  - text: 🐝 bee
    answer: albină
    accept: [o albină]
    note: o albină
    difficulty: easy
  - text: 🪲 beetle
    answer: gândac
    accept: [un gândac]
    note: un gândac (m.)
    difficulty: hard
  - text: 🐞 ladybird
    answer: buburuză
    accept: [o buburuză]
    note: o buburuză
    difficulty: hard
  - text: 🦗 cricket (insect)
    answer: greier
    accept: [un greier]
    note: un greier (m.)
    difficulty: hard
  - text: 🪳 cockroach
    answer: gândac de bucătărie
    accept: [un gândac de bucătărie]
    note: un gândac de bucătărie (m.)
    difficulty: hard
  - text: 🕷️ spider
    answer: păianjen
    accept: [un păianjen]
    note: un păianjen (m.)
    difficulty: easy
  - text: 🕸️ cobweb
    answer: pânză de păianjen
    accept: [o pânză de păianjen]
    note: o pânză de păianjen
    difficulty: hard
  - text: 🪰 fly (insect)
    answer: muscă
    accept: [o muscă]
    note: o muscă
    difficulty: medium
  - text: 🪱 worm
    answer: vierme
    accept: [un vierme]
    note: un vierme (m.)
    difficulty: hard
  - text: 🌷 tulip
    answer: lalea
    accept: [o lalea]
    note: o lalea
    difficulty: hard
  - text: 🌴 palm tree
    answer: palmier
    accept: [un palmier]
    note: un palmier (m.)
    difficulty: medium
  - text: ☀️ sun
    answer: soare
    accept: [un soare]
    note: un soare (m.)
    difficulty: easy
  - text: 🌕 full moon
    answer: lună plină
    accept: [o lună plină]
    note: o lună plină
    difficulty: medium
  - text: ☁️ cloud
    answer: nor
    accept: [un nor]
    note: un nor (m.)
    difficulty: easy
  - text: 🌫️ fog
    answer: ceață
    accept: [o ceață]
    note: o ceață
    difficulty: medium
  - text: 🌈 rainbow
    answer: curcubeu
    accept: [un curcubeu]
    note: un curcubeu (n.)
    difficulty: medium
  - text: ❄️ snowflake
    answer: fulg de nea
    accept: [un fulg de nea]
    note: un fulg de nea (m.)
    difficulty: hard
  - text: 🔥 fire
    answer: foc
    accept: [un foc]
    note: un foc (n.)
    difficulty: easy
  - text: 💧 drop
    answer: picătură
    accept: [o picătură]
    note: o picătură
    difficulty: medium
  - text: 🌋 volcano
    answer: vulcan
    accept: [un vulcan]
    note: un vulcan (m.)
    difficulty: medium
  - text: ⛰️ mountain
    answer: munte
    accept: [un munte]
    note: un munte (m.)
    difficulty: easy
  - text: 🏜️
    answer: deșert
    accept: [un deșert]
    note: un deșert (n.)
    difficulty: medium
  - text: 🪨 rock
    answer: piatră
    accept: [o piatră]
    note: o piatră
    difficulty: easy
  - text: 🪵 wood
    answer: lemn
    accept: [un lemn]
    note: un lemn (n.)
    difficulty: easy
  - text: 🐺 wolf
    answer: lup
    accept: [un lup]
    note: un lup (m.)
    difficulty: easy
  - text: 🐅 tiger
    answer: tigru
    accept: [un tigru]
    note: un tigru (m.)
    difficulty: easy
  - text: 🦓
    answer: zebră
    accept: [o zebră]
    note: o zebră
    difficulty: hard
  - text: 🐖 pig
    answer: porc
    accept: [un porc]
    note: un porc (m.)
    difficulty: easy
  - text: 🦒 giraffe
    answer: girafă
    accept: [o girafă]
    note: o girafă
    difficulty: medium
  - text: 🐿️ squirrel
    answer: veveriță
    accept: [o veveriță]
    note: o veveriță
    difficulty: medium
  - text: 🦦 otter
    answer: vidră
    accept: [o vidră]
    note: o vidră
    difficulty: hard
  - text: 🦩
    answer: flamingo
    accept: [un flamingo]
    note: un flamingo (m.)
    difficulty: hard
  - text: 🐌 snail
    answer: melc
    accept: [un melc]
    note: un melc (m.)
    difficulty: hard
  - text: 🌼 flower
    answer: floare
    accept: [o floare]
    note: o floare
    difficulty: easy
  - text: 🍀 four-leaf clover
    answer: trifoi cu patru foi
    accept: [un trifoi cu patru foi]
    note: un trifoi cu patru foi (m.)
    difficulty: hard
  - text: 🐇 rabbit
    answer: iepure
    accept: [un iepure]
    note: un iepure (m.)
    difficulty: easy
  - text: 🍄 mushroom
    answer: ciupercă
    accept: [o ciupercă]
    note: o ciupercă
    difficulty: medium
  - text: ⭐ star
    answer: stea
    accept: [o stea]
    note: o stea
    difficulty: easy
  - text: ☃️ snowman
    answer: om de zăpadă
    accept: [un om de zăpadă]
    note: un om de zăpadă (m.)
    difficulty: medium

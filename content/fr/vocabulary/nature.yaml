title: "French: nature"
description: Animals, plants and weather in French
language: fr
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🐒 monkey
    answer: singe
    accept: [le singe]
    note: le singe
    difficulty: easy
  - text: 🐕 dog
    answer: chien
    accept: [le chien]
    note: le chien
    difficulty: easy
  - text: 🦊 fox
    answer: renard
    accept: [le renard]
    note: le renard
    difficulty: medium
  - text: 🦝 raccoon
    answer: raton laveur
    accept: [le raton laveur]
    note: le raton laveur
    difficulty: hard
  - text: 🐈 cat
    answer: chat
    accept: [le chat]
    note: le chat
    difficulty: easy
  - text: 🦁
    answer: lion
    accept: [le lion]
    note: le lion
    difficulty: easy
  - text: 🐎 horse
    answer: cheval
    accept: [le cheval]
    note: le cheval
    difficulty: easy
  - text: 🦌 deer
    answer: cerf
    accept: [le cerf]
    note: le cerf
    difficulty: medium
  - text: 🐄 cow
    answer: vache
    accept: [la vache]
    note: la vache
    difficulty: easy
  - text: 🐗 wild boar
    answer: sanglier
    accept: [le sanglier]
    note: le sanglier
    difficulty: hard
  - text: 🐑 sheep
    answer: mouton
    accept: [le mouton]
    note: le mouton
    difficulty: medium
  - text: 🐐 goat
    answer: chèvre
    accept: [la chèvre]
    note: la chèvre
    difficulty: medium
  - text: 🐪 camel
    answer: chameau
    accept: [le chameau]
    note: le chameau
    difficulty: easy
  - text: 🐘
    answer: éléphant
    accept: [l’éléphant]
    note: l’éléphant (m.)
    difficulty: easy
  - text: 🦏
    answer: rhinocéros
    accept: [le rhinocéros]
    note: le rhinocéros
    difficulty: hard
  - text: 🦛 hippopotamus
    answer: hippopotame
    accept: [l’hippopotame]
    note: l’hippopotame (m.)
    difficulty: medium
  - text: 🐁 mouse
    answer: souris
    accept: [la souris]
    note: la souris
    difficulty: easy
  - text: 🐀
    answer: rat
    accept: [le rat]
    note: le rat
    difficulty: medium
  - text: 🦫 beaver
    answer: castor
    accept: [le castor]
    note: le castor
    difficulty: hard
  - text: 🦔 hedgehog
    answer: hérisson
    accept: [le hérisson]
    note: le hérisson
    difficulty: hard
  - text: 🦇 bat (animal)
    answer: chauve-souris
    accept: [la chauve-souris]
    note: la chauve-souris
    difficulty: hard
  - text: 🐻 bear
    answer: ours
    accept: [l’ours]
    note: l’ours (m.)
    difficulty: easy
  - text: 🐻‍❄️ polar bear
    answer: ours polaire
    accept: [l’ours polaire]
    note: l’ours polaire (m.)
    difficulty: easy
  - text: 🦥 sloth
    answer: paresseux
    accept: [le paresseux]
    note: le paresseux
    difficulty: hard
  - text: 🦘 kangaroo
    answer: kangourou
    accept: [le kangourou]
    note: le kangourou
    difficulty: easy
  - text: 🦡 badger
    answer: blaireau
    accept: [le blaireau]
    note: le blaireau
    difficulty: hard
  - text: 🦃 turkey (bird)
    answer: dindon
    accept: [le dindon]
    note: le dindon
    difficulty: medium
  - text: 🐓 cockerel
    answer: coq
    accept: [le coq]
    note: le coq
    difficulty: medium
  - text: 🐦 bird
    answer: oiseau
    accept: [l’oiseau]
    note: l’oiseau (m.)
    difficulty: easy
  - text: 🐧 penguin
    answer: pingouin
    accept: [le pingouin]
    note: le pingouin
    difficulty: medium
  - text: 🦅 eagle
    answer: aigle
    accept: [l’aigle]
    note: l’aigle (m.)
    difficulty: medium
  - text: 🦆 duck
    answer: canard
    accept: [le canard]
    note: le canard
    difficulty: easy
  - text: 🦢 swan
    answer: cygne
    accept: [le cygne]
    note: le cygne
    difficulty: medium
  - text: 🦉 owl
    answer: chouette
    accept: [la chouette]
    note: la chouette
    difficulty: hard
  - text: 🪶 feather
    answer: plume
    accept: [la plume]
    note: la plume
    difficulty: medium
  - text: 🦚 peacock
    answer: paon
    accept: [le paon]
    note: le paon
    difficulty: hard
  - text: 🦜 parrot
    answer: perroquet
    accept: [le perroquet]
    note: le perroquet
    difficulty: medium
  - text: 🐸 frog
    answer: grenouille
    accept: [la grenouille]
    note: la grenouille
    difficulty: medium
  - text: 🐊
    answer: crocodile
    accept: [le crocodile]
    note: le crocodile
    difficulty: medium
  - text: 🐢 turtle
    answer: tortue
    accept: [la tortue]
    note: la tortue
    difficulty: medium
  - text: 🦎 lizard
    answer: lézard
    accept: [le lézard]
    note: le lézard
    difficulty: hard
  - text: 🐍 snake
    answer: serpent
    accept: [le serpent]
    note: le serpent
    difficulty: easy
  - text: 🐋 whale
    answer: baleine
    accept: [la baleine]
    note: la baleine
    difficulty: medium
  - text: 🐬 dolphin
    answer: dauphin
    accept: [le dauphin]
    note: le dauphin
    difficulty: easy
  - text: 🦭 seal (animal)
    answer: phoque
    accept: [le phoque]
    note: le phoque
    difficulty: medium
  - text: 🐟 fish
    answer: poisson
    accept: [le poisson]
    note: le poisson
    difficulty: easy
  - text: 🦈 shark
    answer: requin
    accept: [le requin]
    note: le requin
    difficulty: medium
  - text: 🐙 octopus
    answer: pieuvre
    accept: [la pieuvre]
    note: la pieuvre
    difficulty: medium
  - text: 🦋 butterfly
    answer: papillon
    accept: [le papillon]
    note: le papillon
    difficulty: medium
  - text: 🐜 ant
    answer: fourmi
    accept: [la fourmi]
    note: la fourmi
    difficulty: medium
  - text: 🐝 bee
    answer: abeille
    accept: [l’abeille]
    note: l’abeille (f.)
    difficulty: medium
  - text: 🪲 beetle
    answer: scarabée
    accept: [le scarabée]
    note: le scarabée
    difficulty: hard
  - text: 🐞 ladybird
    answer: coccinelle
    accept: [la coccinelle]
    note: la coccinelle
    difficulty: hard
  - text: 🪳 cockroach
    answer: cafard
    accept: [le cafard]
    note: le cafard
    difficulty: hard
  - text: 🕷️ spider
    answer: araignée
    accept: [l’araignée]
    note: l’araignée (f.)
    difficulty: medium
  - text: 🕸️ cobweb
    answer: toile d’araignée
    accept: [la toile d’araignée]
    note: la toile d’araignée
    difficulty: hard
  - text: 🪰 fly (insect)
    answer: mouche
    accept: [la mouche]
    note: la mouche
    difficulty: medium
  - text: 🪱 worm
    answer: ver
    accept: [le ver]
    note: le ver
    difficulty: hard
  - text: 🌻 sunflower
    answer: tournesol
    accept: [le tournesol]
    note: le tournesol
    difficulty: medium
  - text: 🌷 tulip
    answer: tulipe
    accept: [la tulipe]
    note: la tulipe
    difficulty: easy
  - text: 🌴 palm tree
    answer: palmier
    accept: [le palmier]
    note: le palmier
    difficulty: easy
  - text: ☀️ sun
    answer: soleil
    accept: [le soleil]
    note: le soleil
    difficulty: easy
  - text: 🌕 full moon
    answer: pleine lune
    accept: [la pleine lune]
    note: la pleine lune
    difficulty: medium
  - text: ☁️ cloud
    answer: nuage
    accept: [le nuage]
    note: le nuage
    difficulty: easy
  - text: 🌫️ fog
    answer: brouillard
    accept: [le brouillard]
    note: le brouillard
    difficulty: medium
  - text: 🌈 rainbow
    answer: arc-en-ciel
    accept: [l’arc-en-ciel]
    note: l’arc-en-ciel (m.)
    difficulty: medium
  - text: ❄️ snowflake
    answer: flocon de neige
    accept: [le flocon de neige]
    note: le flocon de neige
    difficulty: hard
  - text: 🔥 fire
    answer: feu
    accept: [le feu]
    note: le feu
    difficulty: easy
  - text: 💧 drop
    answer: goutte d’eau
    accept: [la goutte d’eau]
    note: la goutte d’eau
    difficulty: medium
  - text: 🌋
    answer: volcan
    accept: [le volcan]
    note: le volcan
    difficulty: medium
  - text: ⛰️ mountain
    answer: montagne
    accept: [la montagne]
    note: la montagne
    difficulty: easy
  - text: 🏜️
    answer: désert
    accept: [le désert]
    note: le désert
    difficulty: medium
  - text: 🪨 rock
    answer: rocher
    accept: [le rocher]
    note: le rocher
    difficulty: medium
  - text: 🪵 wood
    answer: bois
    accept: [le bois]
    note: le bois
    difficulty: medium
  - text: 🐺 wolf
    answer: loup
    accept: [le loup]
    note: le loup
    difficulty: easy
  - text: 🐅 tiger
    answer: tigre
    accept: [le tigre]
    note: le tigre
    difficulty: easy
  - text: 🦓 zebra
    answer: zèbre
    accept: [le zèbre]
    note: le zèbre
    difficulty: easy
  - text: 🐖 pig
    answer: cochon
    accept: [le cochon]
    note: le cochon
    difficulty: easy
  - text: 🦒 giraffe
    answer: girafe
    accept: [la girafe]
    note: la girafe
    difficulty: easy
  - text: 🐿️ squirrel
    answer: écureuil
    accept: [l’écureuil]
    note: l’écureuil (m.)
    difficulty: medium
  - text: 🦦 otter
    answer: loutre
    accept: [la loutre]
    note: la loutre
    difficulty: hard
  - text: 🦩 flamingo
    answer: flamant
    accept: [le flamant]
    note: le flamant
    difficulty: medium
  - text: 🐌 snail
    answer: escargot
    accept: [l’escargot]
    note: l’escargot (m.)
    difficulty: medium
  - text: 🌼 flower
    answer: fleur
    accept: [la fleur]
    note: la fleur
    difficulty: easy
  - text: 🍀 four-leaf clover
    answer: trèfle à quatre feuilles
    accept: [le trèfle à quatre feuilles]
    note: le trèfle à quatre feuilles
    difficulty: hard
  - text: 🐇 rabbit
    answer: lapin
    accept: [le lapin]
    note: le lapin
    difficulty: easy
  - text: 🍄 mushroom
    answer: champignon
    accept: [le champignon]
    note: le champignon
    difficulty: medium
  - text: ⭐ star
    answer: étoile
    accept: [l’étoile]
    note: l’étoile (f.)
    difficulty: easy
  - text: ☃️ snowman
    answer: bonhomme de neige
    accept: [le bonhomme de neige]
    note: le bonhomme de neige
    difficulty: medium

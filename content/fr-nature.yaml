title: "French: nature"
description: Animals, plants and weather in French, from English clues
language: fr
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: monkey
    answer: singe
    difficulty: easy
  - text: dog
    answer: chien
    difficulty: easy
  - text: wolf
    answer: loup
    difficulty: easy
  - text: fox
    answer: renard
    difficulty: medium
  - text: raccoon
    answer: raton laveur
    difficulty: hard
  - text: tiger
    answer: tigre
    difficulty: easy
  - text: horse
    answer: cheval
    difficulty: easy
  - text: zebra
    answer: zèbre
    difficulty: easy
  - text: deer
    answer: cerf
    difficulty: medium
  - text: cow
    answer: vache
    difficulty: easy
  - text: wild boar
    answer: sanglier
    difficulty: hard
  - text: sheep
    answer: mouton
    difficulty: medium
  - text: goat
    answer: chèvre
    difficulty: medium
  - text: camel
    answer: chameau
    difficulty: easy
  - text: giraffe
    answer: girafe
    difficulty: easy
  - text: hippopotamus
    answer: hippopotame
    difficulty: medium
  - text: mouse (animal)
    answer: souris
    difficulty: easy
  - text: rabbit
    answer: lapin
    difficulty: easy
  - text: squirrel
    answer: écureuil
    difficulty: medium
  - text: beaver
    answer: castor
    difficulty: hard
  - text: hedgehog
    answer: hérisson
    difficulty: hard
  - text: bat (animal)
    answer: chauve-souris
    difficulty: hard
  - text: bear
    answer: ours
    difficulty: easy
  - text: polar bear
    answer: ours polaire
    difficulty: easy
  - text: sloth
    answer: paresseux
    difficulty: hard
  - text: otter
    answer: loutre
    difficulty: hard
  - text: kangaroo
    answer: kangourou
    difficulty: easy
  - text: turkey (bird)
    answer: dindon
    difficulty: medium
  - text: cockerel
    answer: coq
    difficulty: medium
  - text: bird
    answer: oiseau
    difficulty: easy
  - text: eagle
    answer: aigle
    difficulty: medium
  - text: duck
    answer: canard
    difficulty: easy
  - text: swan
    answer: cygne
    difficulty: medium
  - text: owl
    answer: chouette
    difficulty: hard
  - text: feather
    answer: plume
    difficulty: medium
  - text: flamingo
    answer: flamant
    difficulty: medium
  - text: peacock
    answer: paon
    difficulty: hard
  - text: parrot
    answer: perroquet
    difficulty: medium
  - text: frog
    answer: grenouille
    difficulty: medium
  - text: turtle
    answer: tortue
    difficulty: medium
  - text: lizard
    answer: lézard
    difficulty: hard
  - text: snake
    answer: serpent
    difficulty: easy
  - text: whale
    answer: baleine
    difficulty: medium
  - text: dolphin
    answer: dauphin
    difficulty: easy
  - text: seal (animal)
    answer: phoque
    difficulty: medium
  - text: fish (animal)
    answer: poisson
    difficulty: easy
  - text: shark
    answer: requin
    difficulty: medium
  - text: octopus
    answer: pieuvre
    difficulty: medium
  - text: snail
    answer: escargot
    difficulty: medium
  - text: butterfly
    answer: papillon
    difficulty: medium
  - text: ant
    answer: fourmi
    difficulty: medium
  - text: bee
    answer: abeille
    difficulty: medium
  - text: beetle
    answer: scarabée
    difficulty: hard
  - text: ladybird
    answer: coccinelle
    difficulty: hard
  - text: cockroach
    answer: cafard
    difficulty: hard
  - text: spider
    answer: araignée
    difficulty: medium
  - text: cobweb
    answer: toile d’araignée
    difficulty: hard
  - text: fly (insect)
    answer: mouche
    difficulty: medium
  - text: sunflower
    answer: tournesol
    difficulty: medium
  - text: tulip
    answer: tulipe
    difficulty: easy
  - text: palm tree
    answer: palmier
    difficulty: easy
  - text: four-leaf clover
    answer: trèfle à quatre feuilles
    difficulty: hard
  - text: mushroom
    answer: champignon
    difficulty: medium
  - text: sun
    answer: soleil
    difficulty: easy
  - text: full moon
    answer: pleine lune
    difficulty: medium
  - text: star
    answer: étoile
    difficulty: easy
  - text: cloud
    answer: nuage
    difficulty: easy
  - text: fog
    answer: brouillard
    difficulty: medium
  - text: rainbow
    answer: arc-en-ciel
    difficulty: medium
  - text: snowman
    answer: bonhomme de neige
    difficulty: medium
  - text: fire
    answer: feu
    difficulty: easy
  - text: mountain
    answer: montagne
    difficulty: easy
  - text: rock
    answer: rocher
    difficulty: medium
  - text: wood (material)
    answer: bois
    difficulty: medium

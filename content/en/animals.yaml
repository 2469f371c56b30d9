title: Animals
description: Creatures of land, sea and sky
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
hide_clue: true
questions:
  - text: Showers itself with its trunk and fans itself with its ears
    answer: elephant
    difficulty: easy
  - text: Browses the treetops on the longest neck in Africa
    answer: giraffe
    difficulty: easy
  - text: African relative of the horse, dressed like a barcode
    answer: zebra
    difficulty: easy
  - text: The biggest marsupial, bounding across the outback
    answer: kangaroo
    difficulty: easy
  - text: Waddling seabird whose kinds include emperor, king and rockhopper
    answer: penguin
    difficulty: easy
  - text: Has eight arms, three hearts and a knack for opening jars
    answer: octopus
    difficulty: easy
  - text: Spotted cat that can outsprint anything else on land
    answer: cheetah
    difficulty: easy
  - text: Black-and-white bear that munches bamboo for much of the day
    answer: giant panda
    difficulty: easy
  - text: Fluffy-eared marsupial that dozes in eucalyptus trees
    answer: koala
    difficulty: easy
  - text: Ship of the desert, with one hump or two
    answer: camel
    difficulty: easy
  - text: Clicking, leaping sea mammal whose best-known kind is the bottlenose
    answer: dolphin
    difficulty: easy
  - text: Comes out of a chrysalis and dries its colourful wings
    answer: butterfly
    difficulty: easy
  - text: Bushy-tailed climber that buries acorns for the winter
    answer: squirrel
    difficulty: easy
  - text: Snuffling garden visitor that rolls into a prickly ball
    answer: hedgehog
    difficulty: easy
  - text: Pink wader that rests on one leg and feeds with its head upside down
    answer: flamingo
    difficulty: easy
  - text: Lays the largest egg of any living bird
    answer: ostrich
    difficulty: easy
  - text: Chest-beating ape whose family follows a silverback
    answer: gorilla
    difficulty: easy
  - text: The largest cat, in an orange coat with black stripes
    answer: tiger
    difficulty: easy
  - text: Big cat that lives in a pride
    answer: lion
    difficulty: easy
  - text: Long-eared nibbler at home in a warren
    answer: rabbit
    difficulty: easy
  - text: Eight-legged spinner of silk webs
    answer: spider
    difficulty: easy
  - text: Glides over the lettuces with a spiral house on its back
    answer: snail
    difficulty: easy
  - text: Hoots at night and flies on almost silent wings
    answer: owl
    difficulty: easy
  - text: Smooth-skinned pond hopper that began life as a tadpole
    answer: frog
    difficulty: easy
  - text: Huge white hunter of the Arctic sea ice, with black skin under its fur
    answer: polar bear
    difficulty: easy
  - text: The largest animal alive, though it dines on tiny krill
    answer: blue whale
    difficulty: easy
  - text: Toothy reptile whose kinds include Nile and saltwater
    answer: crocodile
    difficulty: easy
  - text: Slow, shelled reptile that wins a race in one of Aesop's fables
    answer: tortoise
    difficulty: easy
  - text: Male bird that fans out a shimmering train of eyespots
    answer: peacock
    difficulty: easy
  - text: Talkative bird on a storybook pirate's shoulder
    answer: parrot
    difficulty: easy
  - text: Grazes in a flock and gives up its fleece each year
    answer: sheep
    difficulty: easy
  - text: Long-eared, braying carrier of loads
    answer: donkey
    difficulty: easy
  - text: Small pet that stuffs its cheek pouches and runs on a wheel
    answer: hamster
    difficulty: easy
  - text: Drifting, see-through bell with stinging tentacles and no brain
    answer: jellyfish
    difficulty: easy
  - text: Fish whose kinds include hammerhead and great white
    answer: shark
    difficulty: easy
  - text: Flat-tailed builder of dams and lodges
    answer: beaver
    difficulty: easy
  - text: Antlered animal that pulls sleighs in Lapland
    answer: reindeer
    difficulty: easy
  - text: The only kind of mammal that truly flies
    answer: bat
    difficulty: easy
  - text: Scuttles sideways out of a rock pool, pincers raised
    answer: crab
    difficulty: easy
  - text: Graceful white bird that was once a cygnet
    answer: swan
    difficulty: easy
  - text: Cracks shellfish on its chest while floating on its back
    answer: sea otter
    difficulty: medium
  - text: Colour-changing lizard whose eyes swivel separately
    answer: chameleon
    difficulty: medium
  - text: Egg-laying mammal with a bill like a duck's
    answer: platypus
    difficulty: medium
  - text: Hangs upside down and moves so little that algae grow in its fur
    answer: sloth
    difficulty: medium
  - text: Whiskery Arctic heavyweight that hauls itself on to ice with its tusks
    answer: walrus
    difficulty: medium
  - text: African wallower whose name is Greek for river horse
    answer: hippopotamus
    difficulty: medium
  - text: Thick-skinned giant with one or two horns on its snout
    answer: rhinoceros
    difficulty: medium
  - text: Shaggy red ape of Borneo and Sumatra
    answer: orangutan
    difficulty: medium
  - text: Kalahari mongoose that stands upright on sentry duty
    answer: meerkat
    difficulty: medium
  - text: Tiny hovering nectar sipper that can fly backwards
    answer: hummingbird
    difficulty: medium
  - text: Drums on tree trunks and chisels out grubs with its beak
    answer: woodpecker
    difficulty: medium
  - text: Upright fish with a curly tail, whose males carry the young in a pouch
    answer: seahorse
    difficulty: medium
  - text: Rodent that rattles its long quills as a warning
    answer: porcupine
    difficulty: medium
  - text: Bony-plated digger whose kinds include nine-banded and pink fairy
    answer: armadillo
    difficulty: medium
  - text: Scoops up fish in a stretchy pouch beneath its bill
    answer: pelican
    difficulty: medium
  - text: Tropical American fruit eater with an enormous, colourful bill
    answer: toucan
    difficulty: medium
  - text: Burrow-nesting seabird nicknamed the clown of the sea
    answer: puffin
    difficulty: medium
  - text: Stripy-faced digger that lives in a sett
    answer: badger
    difficulty: medium
  - text: Black-and-white mammal that lifts its tail and sprays a dreadful smell
    answer: skunk
    difficulty: medium
  - text: North American bin raider with a black mask and a ringed tail
    answer: raccoon
    difficulty: medium
  - text: Stocky Australian burrower with cube-shaped droppings
    answer: wombat
    difficulty: medium
  - text: Madagascan primate whose best-known kind has a ringed tail
    answer: lemur
    difficulty: medium
  - text: Woolly pack animal of the Andes with banana-shaped ears
    answer: llama
    difficulty: medium
  - text: The largest deer of all, often seen wading in Canadian lakes
    answer: moose
    difficulty: medium
  - text: Pink-fleshed fish that leaps waterfalls on its way home to spawn
    answer: salmon
    difficulty: medium
  - text: Long-bodied sea creature with one claw for crushing and one for cutting
    answer: lobster
    difficulty: medium
  - text: Darting pond insect that rests with its four clear wings spread flat
    answer: dragonfly
    difficulty: medium
  - text: Flash of blue and orange that dives from a riverside perch
    answer: kingfisher
    difficulty: medium
  - text: Ocean glider whose wandering kind has wings three metres across
    answer: albatross
    difficulty: medium
  - text: Snake that rears up and spreads its hood
    answer: cobra
    difficulty: medium
  - text: Chirping lizard whose toe pads let it run across ceilings
    answer: gecko
    difficulty: medium
  - text: Has pincers in front, a sting behind and a glow under ultraviolet light
    answer: scorpion
    difficulty: medium
  - text: Moves into a bigger second-hand shell as it grows
    answer: hermit crab
    difficulty: medium
  - text: Spotted cat of the high Himalayas that uses its tail as a scarf
    answer: snow leopard
    difficulty: medium
  - text: Calls its own name and lays its eggs in other birds' nests
    answer: cuckoo
    difficulty: medium
  - text: Velvety tunneller that leaves little hills across the lawn
    answer: mole
    difficulty: medium
  - text: The largest cat in the Americas, patterned with rosettes
    answer: jaguar
    difficulty: medium
  - text: Flightless New Zealander with nostrils at the tip of its bill
    answer: kiwi
    difficulty: medium
  - text: Plump, furry pollinator that shakes pollen loose by buzzing
    answer: bumblebee
    difficulty: medium
  - text: Insect that waits with its front legs folded as if in worship
    answer: praying mantis
    difficulty: medium
  - text: Mexican salamander that keeps its frilly gills and can regrow a leg
    answer: axolotl
    difficulty: hard
  - text: Arctic whale with a long spiral tusk
    answer: narwhal
    difficulty: hard
  - text: Ant-eating mammal with scales that overlap like a pine cone's
    answer: pangolin
    difficulty: hard
  - text: The largest living rodent, fond of a soak in South American rivers
    answer: capybara
    difficulty: hard
  - text: The giraffe's forest cousin, with stripes on its legs
    answer: okapi
    difficulty: hard
  - text: African termite eater whose name means earth pig
    answer: aardvark
    difficulty: hard
  - text: Spiny, long-snouted mammal that hatches from an egg
    answer: echidna
    difficulty: hard
  - text: Small marsupial of Rottnest Island that always seems to be smiling
    answer: quokka
    difficulty: hard
  - text: Flightless rainforest bird with a blue neck and a tall helmet
    answer: cassowary
    difficulty: hard
  - text: Gentle sea cow that winters in Florida's warm springs
    answer: manatee
    difficulty: hard
  - text: Microscopic water bear that has survived the vacuum of space
    answer: tardigrade
    difficulty: hard
  - text: The heaviest lizard alive, found on a few Indonesian islands
    answer: Komodo dragon
    difficulty: hard
  - text: Colour-shifting relative of the squid with W-shaped pupils
    answer: cuttlefish
    difficulty: hard
  - text: Andean rodent that keeps its dense, silvery fur clean with dust baths
    answer: chinchilla
    difficulty: hard
  - text: Forest mammal with a short, bendy trunk and young striped like watermelons
    answer: tapir
    difficulty: hard
  - text: Australian mimic with a harp-shaped tail that can copy a camera shutter
    answer: lyrebird
    difficulty: hard
  - text: Slender seabird that migrates from the far north to the far south and back
    answer: Arctic tern
    difficulty: hard
  - text: Jet-propelled mollusc in a coiled shell of gas-filled chambers
    answer: nautilus
    difficulty: hard
  - text: Bird of prey that can dive at over 300 kilometres an hour
    answer: peregrine falcon
    difficulty: hard
  - text: Fish thought to have vanished with the dinosaurs until it turned up in 1938
    answer: coelacanth
    difficulty: hard

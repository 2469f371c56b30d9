title: Plants and gardens
description: Flowers, trees and the tools that tend them
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
hide_clue: true
questions:
  - text: Thorny flower given in red on Valentine's Day
    answer: rose
    difficulty: easy
  - text: Towering yellow bloom that Van Gogh painted by the vaseful
    answer: sunflower
    difficulty: easy
  - text: Little white lawn flower that children link into chains
    answer: daisy
    difficulty: easy
  - text: Cup-shaped spring bloom that stripes Dutch fields
    answer: tulip
    difficulty: easy
  - text: Yellow spring trumpet worn on St David's Day
    answer: daffodil
    difficulty: easy
  - text: Spiny desert plant that stores water in its stem
    answer: cactus
    difficulty: easy
  - text: Mighty tree whose seeds sit in little cups
    answer: oak
    difficulty: easy
  - text: Nut in a cup that may grow into an oak
    answer: acorn
    difficulty: easy
  - text: Giant hollow grass that pandas munch
    answer: bamboo
    difficulty: easy
  - text: Yellow weed whose seed clock you can blow away
    answer: dandelion
    difficulty: easy
  - text: Prickly evergreen with red berries, used to deck the halls
    answer: holly
    difficulty: easy
  - text: Evergreen climber that cloaks old walls
    answer: ivy
    difficulty: easy
  - text: Green blades that cover a football pitch
    answer: grass
    difficulty: easy
  - text: A rolling stone gathers none of it
    answer: moss
    difficulty: easy
  - text: One of the colourful parts plucked for loves me, loves me not
    answer: petal
    difficulty: easy
  - text: Part that anchors a plant and drinks from the soil
    answer: root
    difficulty: easy
  - text: Flat green part that catches sunlight and may drop in autumn
    answer: leaf
    difficulty: easy
  - text: Tiny package that you sow
    answer: seed
    difficulty: easy
  - text: A tree's rough coat, or a dog's voice
    answer: bark
    difficulty: easy
  - text: A tree's main stem, or an elephant's nose
    answer: trunk
    difficulty: easy
  - text: Limb of a tree, or a local office of a bank
    answer: branch
    difficulty: easy
  - text: Sharp point on a stem that snags your sleeve
    answer: thorn
    difficulty: easy
  - text: Yellow dust that bees carry and that sets off hay fever
    answer: pollen
    difficulty: easy
  - text: Glass building that keeps tender plants warm
    answer: greenhouse
    difficulty: easy
  - text: Garden cart with two handles and a single tyre
    answer: wheelbarrow
    difficulty: easy
  - text: Has a handle and a long spout for giving plants a drink
    answer: watering can
    difficulty: easy
  - text: Machine that leaves neat stripes on the grass
    answer: lawnmower
    difficulty: easy
  - text: Digging tool that shares its name with a playing card symbol
    answer: spade
    difficulty: easy
  - text: Long-handled comb for fallen leaves
    answer: rake
    difficulty: easy
  - text: Living fence of clipped bushes
    answer: hedge
    difficulty: easy
  - text: Straw figure in old clothes that guards the crops
    answer: scarecrow
    difficulty: easy
  - text: Tropical tree that shares its name with part of your hand
    answer: palm
    difficulty: easy
  - text: Woody, scaly seed holder that opens in dry weather
    answer: pine cone
    difficulty: easy
  - text: Red cornfield flower worn for remembrance
    answer: poppy
    difficulty: easy
  - text: Shiny yellow flower that children hold under their chins
    answer: buttercup
    difficulty: easy
  - text: Nodding flower that carpets British woods in spring
    answer: bluebell
    difficulty: easy
  - text: Stinging weed that sends people hunting for a dock leaf
    answer: nettle
    difficulty: easy
  - text: Lucky if you find one with four leaves
    answer: clover
    difficulty: easy
  - text: Wooden hut where the garden tools live
    answer: shed
    difficulty: easy
  - text: Fragrant purple shrub grown in rows across Provence
    answer: lavender
    difficulty: medium
  - text: Exotic windowsill flower with moth and slipper varieties
    answer: orchid
    difficulty: medium
  - text: White-berried plant that grows on trees and is hung up at Christmas
    answer: mistletoe
    difficulty: medium
  - text: Prickly purple emblem of Scotland
    answer: thistle
    difficulty: medium
  - text: Small white flower that hangs its head in late winter
    answer: snowdrop
    difficulty: medium
  - text: Tall spire of purple thimbles, known to botanists as Digitalis
    answer: foxglove
    difficulty: medium
  - text: Riverside tree whose trailing branches make it look sad
    answer: weeping willow
    difficulty: medium
  - text: Its hinged leaves snap shut on insects
    answer: Venus flytrap
    difficulty: medium
  - text: Pond flower that Monet painted again and again
    answer: water lily
    difficulty: medium
  - text: Gum tree that feeds koalas
    answer: eucalyptus
    difficulty: medium
  - text: Californian conifer that is the tallest kind of tree
    answer: redwood
    difficulty: medium
  - text: Its leaf is on the flag of Canada
    answer: maple
    difficulty: medium
  - text: Slender tree with papery white bark and a precious metal in its name
    answer: silver birch
    difficulty: medium
  - text: Tree that drops conkers
    answer: horse chestnut
    difficulty: medium
  - text: Flowerless plant with feathery fronds that unroll
    answer: fern
    difficulty: medium
  - text: Japanese art of growing miniature trees in trays
    answer: bonsai
    difficulty: medium
  - text: What peelings and clippings become after months on the heap
    answer: compost
    difficulty: medium
  - text: Little hand tool for digging planting holes
    answer: trowel
    difficulty: medium
  - text: Criss-cross frame for climbers to scramble up
    answer: trellis
    difficulty: medium
  - text: Sweet liquid that flowers offer to bees
    answer: nectar
    difficulty: medium
  - text: Underground store from which a daffodil grows, or part of a lamp
    answer: bulb
    difficulty: medium
  - text: A slim young tree
    answer: sapling
    difficulty: medium
  - text: Describes a tree that is in leaf all year
    answer: evergreen
    difficulty: medium
  - text: Bunch of flowers that a bride carries
    answer: bouquet
    difficulty: medium
  - text: Field of long grass and wild flowers, cut for hay
    answer: meadow
    difficulty: medium
  - text: Low shrub that turns the moors purple in late summer
    answer: heather
    difficulty: medium
  - text: Twining climber named for the sweet nectar sipped from its flowers
    answer: honeysuckle
    difficulty: medium
  - text: Tiny blue flower whose name begs to be remembered
    answer: forget-me-not
    difficulty: medium
  - text: Squeeze this flower and its jaws open like a fiery beast's
    answer: snapdragon
    difficulty: medium
  - text: Low purple or yellow spring flower related to the source of saffron
    answer: crocus
    difficulty: medium
  - text: Flower that shares its name with part of the eye
    answer: iris
    difficulty: medium
  - text: Its fluffy white bolls are spun into T-shirts
    answer: cotton
    difficulty: medium
  - text: Sacred pink flower that rises spotless from muddy Asian ponds
    answer: lotus
    difficulty: medium
  - text: Dangling tassel of tiny flowers on a hazel
    answer: catkin
    difficulty: medium
  - text: How leaves make food from light, water and air
    answer: photosynthesis
    difficulty: medium
  - text: The moment a seed wakes up and sprouts
    answer: germination
    difficulty: medium
  - text: Cutting back a shrub to help it grow better
    answer: pruning
    difficulty: medium
  - text: Garden ornament that tells the time with a shadow
    answer: sundial
    difficulty: medium
  - text: Little bearded statue in a pointed hat, often fishing
    answer: gnome
    difficulty: medium
  - text: Pigment that makes leaves green
    answer: chlorophyll
    difficulty: hard
  - text: Describes a tree that sheds its leaves every autumn
    answer: deciduous
    difficulty: hard
  - text: Art of clipping bushes into peacocks and other shapes
    answer: topiary
    difficulty: hard
  - text: Sturdy one-handed clippers with a French name
    answer: secateurs
    difficulty: hard
  - text: Showy Himalayan shrub whose name is Greek for rose tree
    answer: rhododendron
    difficulty: hard
  - text: Autumn flower on the imperial seal of Japan
    answer: chrysanthemum
    difficulty: hard
  - text: Mophead shrub that blooms blue in acid soil and pink in chalky soil
    answer: hydrangea
    difficulty: hard
  - text: Twining climber that drapes house fronts in hanging mauve clusters
    answer: wisteria
    difficulty: hard
  - text: Its dangling ballerina flowers gave their name to a vivid pink
    answer: fuchsia
    difficulty: hard
  - text: Woolly white Alpine flower with a song in The Sound of Music
    answer: edelweiss
    difficulty: hard
  - text: Fat-trunked African giant nicknamed the upside-down tree
    answer: baobab
    difficulty: hard
  - text: Living fossil tree with fan-shaped leaves
    answer: ginkgo
    difficulty: hard
  - text: Tree that stands on stilt roots in salty tropical mud
    answer: mangrove
    difficulty: hard
  - text: Rainforest parasite with the largest single flower, and a dreadful smell
    answer: rafflesia
    difficulty: hard
  - text: Tissue that pipes water up from the roots
    answer: xylem
    difficulty: hard
  - text: Flower part made of an anther and a filament
    answer: stamen
    difficulty: hard
  - text: Botanical garden devoted to trees
    answer: arboretum
    difficulty: hard
  - text: Plant that, unlike an annual, comes back year after year
    answer: perennial
    difficulty: hard
  - text: Nile sedge that ancient Egyptians made into writing sheets
    answer: papyrus
    difficulty: hard

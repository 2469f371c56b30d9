title: Myths and stories
description: Myths, fairy tales and classic books
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
hide_clue: true
questions:
  - text: Leaves a glass slipper behind at midnight
    answer: Cinderella
    difficulty: easy
  - text: Princess who keeps house for seven dwarfs
    answer: Snow White
    difficulty: easy
  - text: Wooden puppet whose nose grows when he fibs
    answer: Pinocchio
    difficulty: easy
  - text: Flying boy who never grows up
    answer: Peter Pan
    difficulty: easy
  - text: Outlaw of Sherwood Forest who gives to the poor
    answer: Robin Hood
    difficulty: easy
  - text: Lets down her hair from a tower
    answer: Rapunzel
    difficulty: easy
  - text: Tries three bowls, three chairs and three beds
    answer: Goldilocks
    difficulty: easy
  - text: Poor boy who rubs a magic lamp
    answer: Aladdin
    difficulty: easy
  - text: Scaly, fire-breathing guardian of treasure
    answer: dragon
    difficulty: easy
  - text: White horse with a single spiral horn
    answer: unicorn
    difficulty: easy
  - text: Woman above the waist, fish below
    answer: mermaid
    difficulty: easy
  - text: Man of magic, such as Gandalf
    answer: wizard
    difficulty: easy
  - text: Spirit who pops out of a lamp to grant wishes
    answer: genie
    difficulty: easy
  - text: Huge fellow who booms Fee-fi-fo-fum
    answer: giant
    difficulty: easy
  - text: Lurks under the bridge that three billy goats must cross
    answer: troll
    difficulty: easy
  - text: Jack climbs it into the clouds
    answer: beanstalk
    difficulty: easy
  - text: Touches a spindle and dozes for a hundred years
    answer: Sleeping Beauty
    difficulty: easy
  - text: Well-shod cat who wins his master a castle
    answer: Puss in Boots
    difficulty: easy
  - text: Mocked farmyard chick who grows into a swan
    answer: Ugly Duckling
    difficulty: easy
  - text: Runaway biscuit who boasts that no one can catch him
    answer: Gingerbread Man
    difficulty: easy
  - text: Brother and sister who leave a trail of crumbs
    answer: Hansel and Gretel
    difficulty: easy
  - text: They build with straw, sticks and bricks
    answer: Three Little Pigs
    difficulty: easy
  - text: Girl who remarks on her grandmother's big eyes and teeth
    answer: Red Riding Hood
    difficulty: easy
  - text: Honey-loving bear of the Hundred Acre Wood
    answer: Winnie-the-Pooh
    difficulty: easy
  - text: Pirate who dreads a ticking crocodile
    answer: Captain Hook
    difficulty: easy
  - text: Tiny, jingling fairy of Neverland
    answer: Tinker Bell
    difficulty: easy
  - text: Where Alice ends up after following a white rabbit
    answer: Wonderland
    difficulty: easy
  - text: Ruler whose knights sit at a round table
    answer: King Arthur
    difficulty: easy
  - text: Detective who lodges at 221B Baker Street
    answer: Sherlock Holmes
    difficulty: easy
  - text: Thunderbolt-throwing ruler of the Greek gods
    answer: Zeus
    difficulty: easy
  - text: Norse god with a mighty hammer
    answer: Thor
    difficulty: easy
  - text: Roman name for the strongman set twelve labours
    answer: Hercules
    difficulty: easy
  - text: What a witch rides through the night sky
    answer: broomstick
    difficulty: easy
  - text: Rug that flies its riders wherever they wish
    answer: magic carpet
    difficulty: easy
  - text: Turns a pumpkin into a coach
    answer: fairy godmother
    difficulty: easy
  - text: Has a great fall from a wall
    answer: Humpty Dumpty
    difficulty: easy
  - text: Bear from Peru who loves marmalade
    answer: Paddington
    difficulty: easy
  - text: Chocolate maker who hides five golden tickets
    answer: Willy Wonka
    difficulty: easy
  - text: Loses his blue jacket in Mr McGregor's garden
    answer: Peter Rabbit
    difficulty: easy
  - text: Gorgon with snakes for hair, outwitted by Perseus
    answer: Medusa
    difficulty: medium
  - text: Winged horse of Greek myth
    answer: Pegasus
    difficulty: medium
  - text: Bull-headed dweller in the maze of Crete
    answer: Minotaur
    difficulty: medium
  - text: Half man, half horse
    answer: centaur
    difficulty: medium
  - text: Bird reborn from its own ashes
    answer: phoenix
    difficulty: medium
  - text: Greek giant with a single eye
    answer: Cyclops
    difficulty: medium
  - text: Lion-bodied riddler outside Thebes
    answer: sphinx
    difficulty: medium
  - text: Greek god of the sea
    answer: Poseidon
    difficulty: medium
  - text: Greek goddess of wisdom, seen with an owl
    answer: Athena
    difficulty: medium
  - text: Flies too near the sun on wings held with wax
    answer: Icarus
    difficulty: medium
  - text: King with the golden touch
    answer: Midas
    difficulty: medium
  - text: Lifts a lid and lets the world's troubles out
    answer: Pandora
    difficulty: medium
  - text: Greek hero whose weak spot is his heel
    answer: Achilles
    difficulty: medium
  - text: Hollow wooden gift with Greeks hiding inside
    answer: Trojan Horse
    difficulty: medium
  - text: Island that Plato said sank beneath the sea
    answer: Atlantis
    difficulty: medium
  - text: Lofty home of the Greek gods
    answer: Mount Olympus
    difficulty: medium
  - text: One-eyed Norse god with two ravens
    answer: Odin
    difficulty: medium
  - text: Shape-shifting trickster of Asgard
    answer: Loki
    difficulty: medium
  - text: Enchanter who advises King Arthur
    answer: Merlin
    difficulty: medium
  - text: Sword given by the Lady of the Lake
    answer: Excalibur
    difficulty: medium
  - text: Castle and court of the Round Table
    answer: Camelot
    difficulty: medium
  - text: Little Irish shoemaker with a pot of gold
    answer: leprechaun
    difficulty: medium
  - text: Shaggy creature said to roam the Himalayas
    answer: yeti
    difficulty: medium
  - text: Many-armed sea monster of Norwegian sailors' tales
    answer: kraken
    difficulty: medium
  - text: Plays the rats out of Hamelin
    answer: Pied Piper
    difficulty: medium
  - text: Tiny girl whose cradle is a walnut shell
    answer: Thumbelina
    difficulty: medium
  - text: Woodcutter who overhears the words Open Sesame
    answer: Ali Baba
    difficulty: medium
  - text: Boy raised by wolves and taught by Baloo
    answer: Mowgli
    difficulty: medium
  - text: Land reached through the back of a wardrobe
    answer: Narnia
    difficulty: medium
  - text: Miser who says Bah, humbug
    answer: Scrooge
    difficulty: medium
  - text: Workhouse boy who asks for more
    answer: Oliver Twist
    difficulty: medium
  - text: Fades away until only a grin is left
    answer: Cheshire Cat
    difficulty: medium
  - text: Novel in which Jim Hawkins sails with Long John Silver
    answer: Treasure Island
    difficulty: medium
  - text: Castaway who finds a footprint in the sand
    answer: Robinson Crusoe
    difficulty: medium
  - text: Traveller who wakes up tied down in Lilliput
    answer: Gulliver
    difficulty: medium
  - text: Hobbit who leaves home with thirteen dwarves
    answer: Bilbo Baggins
    difficulty: medium
  - text: Nanny blown to Cherry Tree Lane by the east wind
    answer: Mary Poppins
    difficulty: medium
  - text: Commands the submarine Nautilus
    answer: Captain Nemo
    difficulty: medium
  - text: Greek teller of fables such as the hare and the tortoise
    answer: Aesop
    difficulty: medium
  - text: Spins straw into gold and dares a queen to guess his name
    answer: Rumpelstiltskin
    difficulty: hard
  - text: Tells tales for a thousand and one nights
    answer: Scheherazade
    difficulty: hard
  - text: Greek hero who takes ten years to get home to Ithaca
    answer: Odysseus
    difficulty: hard
  - text: Titan who steals fire for humankind
    answer: Prometheus
    difficulty: hard
  - text: Pomegranate seeds bind her to the underworld for part of each year
    answer: Persephone
    difficulty: hard
  - text: Three-headed watchdog of the underworld
    answer: Cerberus
    difficulty: hard
  - text: Gives Theseus a thread to find his way out of the maze
    answer: Ariadne
    difficulty: hard
  - text: Falls in love with his own reflection
    answer: Narcissus
    difficulty: hard
  - text: Great ash tree that links the nine Norse worlds
    answer: Yggdrasil
    difficulty: hard
  - text: Jackal-headed god of ancient Egypt
    answer: Anubis
    difficulty: hard
  - text: Spider trickster of West African tales
    answer: Anansi
    difficulty: hard
  - text: Feathered serpent god of the Aztecs
    answer: Quetzalcoatl
    difficulty: hard
  - text: King of Uruk and friend of Enkidu
    answer: Gilgamesh
    difficulty: hard
  - text: Hero of the Old English poem about Grendel
    answer: Beowulf
    difficulty: hard
  - text: Witch whose hut stands on chicken legs
    answer: Baba Yaga
    difficulty: hard
  - text: Would-be knight who mistakes windmills for giants
    answer: Don Quixote
    difficulty: hard
  - text: Sets off to circle the world in eighty days
    answer: Phileas Fogg
    difficulty: hard
  - text: Nonsense poem full of slithy toves
    answer: Jabberwocky
    difficulty: hard
  - text: Seal of Scottish lore that sheds its skin to become human
    answer: selkie
    difficulty: hard

title: Nature and the elements
description: Animals, plants, atoms and the forces that move them
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
questions:
  - text: How many legs does a spider walk on?
    answer: 8
    unit: legs
    category: Animals
    difficulty: easy
    note: Scorpions and ticks are arachnids too, and have the same number as adults.
  - text: How many hearts does an octopus have?
    answer: 3
    unit: hearts
    category: Animals
    difficulty: easy
    note: Its blood is blue, because it carries oxygen with copper instead of iron.
  - text: How many compartments make up a cow's stomach?
    answer: 4
    unit: compartments
    category: Animals
    difficulty: easy
    note: The largest, the rumen, is full of microbes that break down grass.
  - text: Counting the tiny ones on top of its head, how many eyes has a honeybee?
    answer: 5
    unit: eyes
    category: Animals
    difficulty: medium
    note: Bees can see ultraviolet patterns on petals that are invisible to us.
  - text: How many legs does an adult woodlouse have?
    answer: 14
    unit: legs
    category: Animals
    difficulty: medium
    note: Woodlice are crustaceans, closer kin to crabs than to insects.
  - text: How many teeth does an adult dog usually have?
    answer: 42
    unit: teeth
    category: Animals
    difficulty: medium
    note: Puppies start with 28 milk teeth.
  - text: How many toes does a typical cat have in all, counting dewclaws?
    answer: 18
    unit: toes
    category: Animals
    difficulty: medium
    note: There are five on each front paw and four on each back one.
  - text: For how many days does a hen usually sit on her eggs before they hatch?
    answer: 21
    unit: days
    category: Animals
    difficulty: easy
    note: A chick breaks out using a tiny egg tooth on its beak.
  - text: North America's slowest periodical cicadas emerge together once in how many years?
    answer: 17
    unit: years
    category: Animals
    difficulty: medium
    note: The young spend the wait underground, sipping sap from tree roots.
  - text: How many chromosomes are in a typical body cell of a domestic dog?
    answer: 78
    unit: chromosomes
    category: Animals
    difficulty: hard
    note: The grey wolf has exactly the same number.
  - text: Three spiders, four beetles and a worm share a log. How many legs have they between them?
    answer: 48
    unit: legs
    category: Animals
    difficulty: easy
    note: Earthworms grip the soil with tiny bristles instead.
  - text: In what year was a living coelacanth, a fish known to science only from fossils, netted off South Africa?
    answer: 1938
    category: Animals
    difficulty: hard
    note: Museum curator Marjorie Courtenay-Latimer spotted it among a trawler's catch.
  - text: How many petals does a flower of the cabbage family typically have?
    answer: 4
    unit: petals
    category: Plants
    difficulty: medium
    note: They form a cross, which gave the family its old name of Cruciferae.
  - text: Slice an apple across its middle. How many points has the star in the core?
    answer: 5
    unit: points
    category: Plants
    difficulty: easy
    note: Apple blossom has the same number of petals.
  - text: Sunflower spirals often come in Fibonacci numbers. Which one follows 34 and 55?
    answer: 89
    unit: spirals
    category: Plants
    difficulty: easy
    note: Each number in the sequence is the sum of the two before it.
  - text: Many plants set each new leaf at the golden angle to the last. What is it, in degrees to one decimal place?
    answer: 137.5
    unit: degrees
    category: Plants
    difficulty: hard
    note: Turning by this angle stops the leaves from lining up directly above each other.
  - text: How many molecules of carbon dioxide does a plant use to build one molecule of glucose?
    answer: 6
    unit: molecules
    category: Plants
    difficulty: easy
    note: The oxygen given off in photosynthesis comes from water.
  - text: How many pairs of contrasting traits did Mendel follow in his famous pea experiments?
    answer: 7
    unit: pairs
    category: Plants
    difficulty: medium
    note: They included round or wrinkled seeds and tall or short stems.
  - text: How many atoms are in a molecule of sucrose, the sugar we get from cane and beet?
    answer: 45
    unit: atoms
    category: Plants
    difficulty: hard
    note: Twelve are carbon, twenty-two hydrogen and eleven oxygen.
  - text: How many red threads of saffron does one crocus flower usually give?
    answer: 3
    unit: threads
    category: Plants
    difficulty: medium
    note: The threads are the flower's stigmas, and are picked by hand.
  - text: A patch of duckweed doubles every day and just covers its pond on day 48. On which day was the pond half covered?
    answer: 47
    category: Plants
    difficulty: easy
    note: Duckweeds include the smallest flowering plants in the world.
  - text: What is the atomic number of gold?
    answer: 79
    unit: protons
    category: Elements
    difficulty: medium
    note: Gold can be beaten so thin that light shines through it.
    source: Element tables of the mendeleev Python package
  - text: How many protons are in the nucleus of a carbon atom?
    answer: 6
    unit: protons
    category: Elements
    difficulty: easy
    note: Diamond and the graphite in a pencil are both made of carbon.
    source: Element tables of the mendeleev Python package
  - text: What is the atomic number of uranium?
    answer: 92
    unit: protons
    category: Elements
    difficulty: medium
    note: It was named after Uranus, a planet discovered eight years earlier.
    source: Element tables of the mendeleev Python package
  - text: Oganesson completes the seventh row of the periodic table. What is its atomic number?
    answer: 118
    unit: protons
    category: Elements
    difficulty: easy
    note: It is named after the physicist Yuri Oganessian.
    source: Element tables of the mendeleev Python package
  - text: Copper sits between nickel and zinc in the periodic table. What is its atomic number?
    answer: 29
    unit: protons
    category: Elements
    difficulty: medium
    note: Its symbol, Cu, goes back to a Latin name meaning metal of Cyprus.
    source: Element tables of the mendeleev Python package
  - text: What is the atomic number of lead?
    answer: 82
    unit: protons
    category: Elements
    difficulty: hard
    note: The word plumber comes from plumbum, the Latin for lead.
    source: Element tables of the mendeleev Python package
  - text: At what temperature does mercury freeze, to the nearest degree Celsius?
    answer: -39
    unit: degrees Celsius
    within: 60
    category: Elements
    difficulty: hard
    note: Its symbol, Hg, comes from a Greek name meaning water-silver.
    source: Element tables of the mendeleev Python package
  - text: At what temperature does pure iron melt, to the nearest degree Celsius?
    answer: 1,538
    unit: degrees Celsius
    within: 1000
    category: Elements
    difficulty: hard
    note: Adding carbon lowers the melting point, which makes cast iron easier to pour.
    source: Element tables of the mendeleev Python package
  - text: What is the mass number of the commonest isotope of uranium?
    answer: 238
    unit: nucleons
    category: Elements
    difficulty: medium
    note: Its half-life is about as long as the age of the Earth.
  - text: What relative atomic mass do school textbooks give chlorine, to one decimal place?
    answer: 35.5
    unit: atomic mass units
    category: Elements
    difficulty: medium
    note: It is an average over two isotopes, mixed roughly three to one.
    source: Element tables of the mendeleev Python package
  - text: Pure gold is 24 carat. What percentage of an 18-carat ring is gold?
    answer: 75
    unit: per cent
    within: 20
    category: Elements
    difficulty: easy
    note: The rest is metal such as silver or copper, which makes the ring harder.
  - text: Sterling silver is how many parts silver in every thousand?
    answer: 925
    unit: parts per thousand
    within: 100
    category: Elements
    difficulty: medium
    note: The remainder is usually copper.
  - text: At what temperature does water boil at sea level, to the nearest degree Fahrenheit?
    answer: 212
    unit: degrees Fahrenheit
    within: 60
    category: Chemistry
    difficulty: easy
    note: High in the mountains it boils at a lower temperature, so eggs take longer to cook.
  - text: At what temperature does water freeze, to the nearest degree Fahrenheit?
    answer: 32
    unit: degrees Fahrenheit
    within: 20
    category: Chemistry
    difficulty: easy
    note: Water expands as it freezes, which is why ice floats.
  - text: How many carbon atoms make up buckminsterfullerene, the molecule shaped like a football?
    answer: 60
    unit: atoms
    category: Chemistry
    difficulty: medium
    note: It is named after an architect famous for his geodesic domes.
  - text: What is the mass of one mole of carbon dioxide, to the nearest gram?
    answer: 44
    unit: grams
    category: Chemistry
    difficulty: medium
    note: Frozen solid it is dry ice, which turns straight to gas in open air.
  - text: At what temperature does liquid nitrogen boil at normal pressure, to the nearest degree Celsius?
    answer: -196
    unit: degrees Celsius
    within: 100
    category: Chemistry
    difficulty: hard
    note: A rose dipped in it becomes brittle enough to shatter.
    source: OpenStax College Physics
  - text: What is the angle between the bonds in a molecule of methane, in degrees to one decimal place?
    answer: 109.5
    unit: degrees
    category: Chemistry
    difficulty: hard
    note: The four hydrogen atoms sit at the corners of a tetrahedron.
  - text: Avogadro's number is what figure times ten to the power of twenty-three, to three decimal places?
    answer: 6.022
    unit: times ten to the 23rd per mole
    category: Chemistry
    difficulty: medium
    note: About that many molecules of water fit in a large spoonful.
    source: GNU Units 2.22 definitions
  - text: What does diamond score on the Mohs scale of hardness?
    answer: 10
    unit: on the Mohs scale
    within: 4
    category: Chemistry
    difficulty: easy
    note: Talc, at the other end of the scale, can be scratched with a fingernail.
  - text: How many atoms are in one molecule of sulfuric acid?
    answer: 7
    unit: atoms
    category: Chemistry
    difficulty: easy
    note: Its old name was oil of vitriol.
  - text: What is the traditional textbook half-life of carbon-14, to the nearest ten years?
    answer: 5,730
    unit: years
    category: Chemistry
    difficulty: hard
    note: Its steady decay lets archaeologists date wood, cloth and bone.
    source: OpenStax College Physics
  - text: What is standard gravity on Earth, in metres per second squared to two decimal places?
    answer: 9.81
    unit: metres per second squared
    category: Physics
    difficulty: easy
    note: Gravity is slightly stronger at the poles than at the equator.
    source: GNU Units 2.22 definitions
  - text: How fast does sound travel in dry air at 20 degrees Celsius, to the nearest metre per second?
    answer: 343
    unit: metres per second
    category: Physics
    difficulty: medium
    note: Thunder takes about three seconds to travel a kilometre.
    source: OpenStax College Physics
  - text: How many pascals make one standard atmosphere of pressure?
    answer: 101,325
    unit: pascals
    category: Physics
    difficulty: hard
    note: That is like a kilogram resting on every square centimetre.
    source: GNU Units 2.22 definitions
  - text: What is zero degrees Celsius in kelvins, to two decimal places?
    answer: 273.15
    unit: kelvins
    category: Physics
    difficulty: medium
    note: The kelvin takes its name from Lord Kelvin, whose title came from a Glasgow river.
    source: OpenStax College Physics
  - text: At what temperature do the Celsius and Fahrenheit scales show the same number?
    answer: -40
    unit: degrees
    within: 40
    category: Physics
    difficulty: medium
    note: Nine Fahrenheit degrees span the same range as five Celsius degrees.
  - text: What is the frequency of the A above middle C at standard concert pitch, in hertz?
    answer: 440
    unit: hertz
    category: Physics
    difficulty: easy
    note: Doubling the frequency raises a note by an octave.
  - text: How many watts make one mechanical horsepower, to the nearest watt?
    answer: 746
    unit: watts
    category: Physics
    difficulty: hard
    note: James Watt used the unit to compare his steam engines with horses.
    source: GNU Units 2.22 definitions
  - text: How many joules does a one-watt lamp use in an hour?
    answer: 3,600
    unit: joules
    category: Physics
    difficulty: easy
    note: A watt is one joule every second.
  - text: How many times heavier than an electron is a proton, to the nearest whole number?
    answer: 1,836
    unit: times
    category: Physics
    difficulty: hard
    note: A neutron is very slightly heavier still.
    source: GNU Units 2.22 definitions
  - text: How many quarks make up a proton, in the simple quark model?
    answer: 3
    unit: quarks
    category: Physics
    difficulty: easy
    note: The word quark was borrowed from James Joyce's Finnegans Wake.
  - text: What is the refractive index of water for yellow light, to two decimal places?
    answer: 1.33
    category: Physics
    difficulty: hard
    note: The bending of light makes a pool look shallower than it is.
    source: OpenStax College Physics
  - text: How many seconds does the Earth's day of 24 hours contain?
    answer: 86,400
    unit: seconds
    category: Physics
    difficulty: easy
    note: The second is now defined by caesium atoms instead of the turning Earth.
  - text: At what temperature is fresh water densest, to the nearest degree Celsius?
    answer: 4
    unit: degrees Celsius
    within: 8
    category: Physics
    difficulty: medium
    note: Colder water floats on top, so ponds freeze from the surface down.
  - text: In what year did Darwin publish On the Origin of Species?
    answer: 1859
    category: Discoveries
    difficulty: easy
    note: Alfred Russel Wallace had hit on natural selection independently.
  - text: In what year did Mendeleev publish his first periodic table?
    answer: 1869
    category: Discoveries
    difficulty: medium
    note: He left gaps for unknown elements, and gallium and germanium later filled two of them.
  - text: In what year was Newton's Principia first published?
    answer: 1687
    category: Discoveries
    difficulty: medium
    note: Edmond Halley, of comet fame, paid for the printing.
  - text: In what year did Einstein publish his special theory of relativity?
    answer: 1905
    category: Discoveries
    difficulty: easy
    note: He was working at the patent office in Bern at the time.
  - text: In what year did Marie and Pierre Curie announce the discovery of radium?
    answer: 1898
    category: Discoveries
    difficulty: hard
    note: Earlier that year they had named polonium after Marie's homeland.
  - text: In what year did Robert Hooke publish Micrographia, with its giant drawing of a flea?
    answer: 1665
    category: Discoveries
    difficulty: hard
    note: In it he gave the name cells to the tiny boxes he saw in cork.
  - text: In what year did J. J. Thomson announce his discovery of the electron?
    answer: 1897
    category: Discoveries
    difficulty: medium
    note: He called the particles corpuscles.
  - text: In what year did Darwin visit the Galápagos Islands aboard the Beagle?
    answer: 1835
    category: Discoveries
    difficulty: medium
    note: He stayed for only about five weeks.

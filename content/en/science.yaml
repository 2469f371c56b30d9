title: Science
description: Forces, elements, living things and laboratory kit
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
hide_clue: true
questions:
  - text: It pulls a falling apple to the ground
    answer: gravity
    difficulty: easy
  - text: It has two poles and picks up paper clips
    answer: magnet
    difficulty: easy
  - text: The gas your blood collects from every breath
    answer: oxygen
    difficulty: easy
  - text: Instrument that reveals the life in a drop of pond water
    answer: microscope
    difficulty: easy
  - text: Galileo pointed one at Jupiter and spotted four moons
    answer: telescope
    difficulty: easy
  - text: Instrument with a scale in Celsius or Fahrenheit
    answer: thermometer
    difficulty: easy
  - text: Smallest unit of an element, once thought impossible to split
    answer: atom
    difficulty: easy
  - text: It can be kinetic or potential, and is measured in joules
    answer: energy
    difficulty: easy
  - text: The force that warms your hands when you rub them together
    answer: friction
    difficulty: easy
  - text: Remains of ancient life, preserved in rock
    answer: fossil
    difficulty: easy
  - text: Mountain that builds itself from lava and ash
    answer: volcano
    difficulty: easy
  - text: Arc that appears when sunshine meets a shower
    answer: rainbow
    difficulty: easy
  - text: The gas that makes party balloons float
    answer: helium
    difficulty: easy
  - text: The lightest of all the elements
    answer: hydrogen
    difficulty: easy
  - text: Diamond and graphite are both forms of this element
    answer: carbon
    difficulty: easy
  - text: State of matter that flows but keeps its volume
    answer: liquid
    difficulty: easy
  - text: Any substance that turns blue litmus red
    answer: acid
    difficulty: easy
  - text: Chemical store of power that you slot into a torch
    answer: battery
    difficulty: easy
  - text: Complete loop that a current can flow around
    answer: circuit
    difficulty: easy
  - text: Practical test to see whether an idea holds up
    answer: experiment
    difficulty: easy
  - text: Room of benches, flasks and white coats
    answer: laboratory
    difficulty: easy
  - text: Finger-shaped glass container that stands in a rack
    answer: test tube
    difficulty: easy
  - text: The framework of bones that holds you up
    answer: skeleton
    difficulty: easy
  - text: Yellow dust that bees carry from flower to flower
    answer: pollen
    difficulty: easy
  - text: Your own shout, bounced back by a cliff
    answer: echo
    difficulty: easy
  - text: Dark shape cast when you block the light
    answer: shadow
    difficulty: easy
  - text: The path of a planet around its star
    answer: orbit
    difficulty: easy
  - text: When the Moon slips in front of the Sun
    answer: eclipse
    difficulty: easy
  - text: Giant spark that comes before the thunder
    answer: lightning
    difficulty: easy
  - text: Basic unit of life, wrapped in a membrane
    answer: cell
    difficulty: easy
  - text: Single-celled microbes that turn milk into yoghurt
    answer: bacteria
    difficulty: easy
  - text: The natural home of a plant or animal
    answer: habitat
    difficulty: easy
  - text: Mars is one, but Pluto is now only a dwarf one
    answer: planet
    difficulty: easy
  - text: Solid with a repeating inner pattern, like a grain of salt
    answer: crystal
    difficulty: easy
  - text: Flaky orange coat that iron grows in damp air
    answer: rust
    difficulty: easy
  - text: Reddish metal used in wiring, with the symbol Cu
    answer: copper
    difficulty: easy
  - text: How a puddle vanishes on a warm day
    answer: evaporation
    difficulty: easy
  - text: Metals conduct it, and power stations generate it
    answer: electricity
    difficulty: easy
  - text: Wild-haired physicist behind the theory of relativity
    answer: Albert Einstein
    difficulty: easy
  - text: How leaves make sugar using sunlight
    answer: photosynthesis
    difficulty: medium
  - text: Two hydrogens bonded to one oxygen make a single one of water
    answer: molecule
    difficulty: medium
  - text: Negatively charged particle found in the shells of an atom
    answer: electron
    difficulty: medium
  - text: Uncharged particle at the heart of most atoms
    answer: neutron
    difficulty: medium
  - text: The core of an atom, or the control room of a cell
    answer: nucleus
    difficulty: medium
  - text: Why a cold mirror mists up after a hot shower
    answer: condensation
    difficulty: medium
  - text: Mendeleev's chart of the elements
    answer: periodic table
    difficulty: medium
  - text: Laboratory gas flame with an adjustable air hole
    answer: Bunsen burner
    difficulty: medium
  - text: Wedge of glass that fans white light into colours
    answer: prism
    difficulty: medium
  - text: Mass divided by volume
    answer: density
    difficulty: medium
  - text: Speed in a stated direction
    answer: velocity
    difficulty: medium
  - text: Mass times velocity, conserved in every collision
    answer: momentum
    difficulty: medium
  - text: Space with nothing in it, not even air
    answer: vacuum
    difficulty: medium
  - text: Swinging weight that keeps time in a grandfather clock
    answer: pendulum
    difficulty: medium
  - text: How species change over many generations
    answer: evolution
    difficulty: medium
  - text: One of the 46 packages of DNA in a typical human cell
    answer: chromosome
    difficulty: medium
  - text: The pigment that makes leaves green
    answer: chlorophyll
    difficulty: medium
  - text: The gas that makes up most of the air
    answer: nitrogen
    difficulty: medium
  - text: The metal once known as quicksilver
    answer: mercury
    difficulty: medium
  - text: A proposed explanation, waiting to be tested
    answer: hypothesis
    difficulty: medium
  - text: A community of living things together with its surroundings
    answer: ecosystem
    difficulty: medium
  - text: The great change from caterpillar to butterfly
    answer: metamorphosis
    difficulty: medium
  - text: How a dormouse gets through the winter
    answer: hibernation
    difficulty: medium
  - text: Material that barely lets heat or current through
    answer: insulator
    difficulty: medium
  - text: The number of waves each second, measured in hertz
    answer: frequency
    difficulty: medium
  - text: The distance from one crest to the next
    answer: wavelength
    difficulty: medium
  - text: Invisible rays that sun cream guards against
    answer: ultraviolet
    difficulty: medium
  - text: A blend of metals, such as brass or bronze
    answer: alloy
    difficulty: medium
  - text: Molten rock while it is still underground
    answer: magma
    difficulty: medium
  - text: Instrument that hints at the weather by measuring air pressure
    answer: barometer
    difficulty: medium
  - text: An animal that eats only plants
    answer: herbivore
    difficulty: medium
  - text: Any animal with a backbone
    answer: vertebrate
    difficulty: medium
  - text: The stage when a seed wakes up and puts out its first root
    answer: germination
    difficulty: medium
  - text: The liquid that a solute disappears into
    answer: solvent
    difficulty: medium
  - text: How heat travels as warm air rises and cool air sinks
    answer: convection
    difficulty: medium
  - text: He set out three laws of motion in 1687
    answer: Isaac Newton
    difficulty: medium
  - text: Co-discoverer of radium who won Nobel Prizes in two sciences
    answer: Marie Curie
    difficulty: medium
  - text: Naturalist who sailed to the Galapagos on the Beagle
    answer: Charles Darwin
    difficulty: medium
  - text: The bending of light that makes a straw look broken in water
    answer: refraction
    difficulty: medium
  - text: It speeds up a reaction without being used up
    answer: catalyst
    difficulty: hard
  - text: Water crossing a membrane towards the stronger solution
    answer: osmosis
    difficulty: hard
  - text: Form of an element with its own particular number of neutrons
    answer: isotope
    difficulty: hard
  - text: Organelles nicknamed the powerhouses of the cell
    answer: mitochondria
    difficulty: hard
  - text: Going straight from solid to gas, as dry ice does
    answer: sublimation
    difficulty: hard
  - text: The reluctance of an object to change its motion
    answer: inertia
    difficulty: hard
  - text: Resistance to flow, high in honey and low in water
    answer: viscosity
    difficulty: hard
  - text: Measure of disorder in the second law of thermodynamics
    answer: entropy
    difficulty: hard
  - text: Technique that spreads an ink into its separate dyes
    answer: chromatography
    difficulty: hard
  - text: Splitting a compound by passing a current through it
    answer: electrolysis
    difficulty: hard
  - text: Plant tissue that pipes water up from the roots
    answer: xylem
    difficulty: hard
  - text: Particle whose flavours include up, down, strange and charm
    answer: quark
    difficulty: hard
  - text: The point on which a lever turns
    answer: fulcrum
    difficulty: hard
  - text: The curved surface of water in a narrow tube
    answer: meniscus
    difficulty: hard
  - text: Two species living closely together, as in a lichen
    answer: symbiosis
    difficulty: hard
  - text: Describes a reaction that gives out heat
    answer: exothermic
    difficulty: hard
  - text: Finding a concentration drop by drop from a burette
    answer: titration
    difficulty: hard
  - text: Metal of old light bulb filaments, with the symbol W
    answer: tungsten
    difficulty: hard
  - text: Machine that separates a mixture by spinning it very fast
    answer: centrifuge
    difficulty: hard

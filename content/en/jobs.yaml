title: Jobs
description: The work that people do
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
hide_clue: true
questions:
  - text: Takes the register, gives lessons and marks homework
    answer: teacher
    difficulty: easy
  - text: You book an appointment with one when you feel ill
    answer: doctor
    difficulty: easy
  - text: Cares for patients on the ward, day and night
    answer: nurse
    difficulty: easy
  - text: Says open wide and looks for holes in your teeth
    answer: dentist
    difficulty: easy
  - text: Sows the fields and milks the cows
    answer: farmer
    difficulty: easy
  - text: Flies the plane
    answer: pilot
    difficulty: easy
  - text: Runs a restaurant kitchen in a tall white hat
    answer: chef
    difficulty: easy
  - text: Up before dawn to get the loaves in the oven
    answer: baker
    difficulty: easy
  - text: Races to a blaze with hoses and ladders
    answer: firefighter
    difficulty: easy
  - text: Walks the beat in uniform and upholds the law
    answer: police officer
    difficulty: easy
  - text: Floats to work on the space station
    answer: astronaut
    difficulty: easy
  - text: Learns lines and plays a part
    answer: actor
    difficulty: easy
  - text: Fronts the band with nothing but a voice
    answer: singer
    difficulty: easy
  - text: Earns a living from tap, tango or ballet
    answer: dancer
    difficulty: easy
  - text: Works at an easel and hopes to hang in a gallery
    answer: artist
    difficulty: easy
  - text: Writes a book and is named on its cover
    answer: author
    difficulty: easy
  - text: Puts up houses in a hard hat
    answer: builder
    difficulty: easy
  - text: Weeds, prunes and mows for a living
    answer: gardener
    difficulty: easy
  - text: Takes your order and brings it to the table
    answer: waiter
    difficulty: easy
  - text: Treats poorly pets
    answer: vet
    difficulty: easy
  - text: Washes, snips and blow-dries in a salon
    answer: hairdresser
    difficulty: easy
  - text: Lends you books and helps you find them
    answer: librarian
    difficulty: easy
  - text: Called out for a burst pipe or a dripping tap
    answer: plumber
    difficulty: easy
  - text: Has the last word in a courtroom
    answer: judge
    difficulty: easy
  - text: Goes to work in a red nose and enormous shoes
    answer: clown
    difficulty: easy
  - text: Pulls rabbits out of hats
    answer: magician
    difficulty: easy
  - text: Watches over swimmers from a high chair
    answer: lifeguard
    difficulty: easy
  - text: Knows port from starboard and works on deck
    answer: sailor
    difficulty: easy
  - text: Tests ideas with experiments in a lab
    answer: scientist
    difficulty: easy
  - text: Asks everyone at the wedding to say cheese
    answer: photographer
    difficulty: easy
  - text: Looks under the bonnet and fixes your engine
    answer: mechanic
    difficulty: easy
  - text: Steers a double-decker from stop to stop
    answer: bus driver
    difficulty: easy
  - text: Feeds the penguins and mucks out the elephants
    answer: zookeeper
    difficulty: easy
  - text: Mops and dusts the office after everyone goes home
    answer: cleaner
    difficulty: easy
  - text: Trains the team and shouts advice from the sidelines
    answer: coach
    difficulty: easy
  - text: Digs for coal or gold deep underground
    answer: miner
    difficulty: easy
  - text: Trims beards in a shop with a striped pole
    answer: barber
    difficulty: easy
  - text: Follows clues to crack a case
    answer: detective
    difficulty: easy
  - text: Minds the children while their parents have an evening out
    answer: babysitter
    difficulty: easy
  - text: Draws up the plans for new buildings
    answer: architect
    difficulty: medium
  - text: Saws and fits the timber in a house
    answer: carpenter
    difficulty: medium
  - text: Wires up sockets, switches and fuse boxes
    answer: electrician
    difficulty: medium
  - text: Designs bridges, circuits or machines
    answer: engineer
    difficulty: medium
  - text: Chases stories for a newspaper
    answer: journalist
    difficulty: medium
  - text: Advises clients and argues their cases in court
    answer: lawyer
    difficulty: medium
  - text: Scrubs up to work in an operating theatre
    answer: surgeon
    difficulty: medium
  - text: Sells bouquets and buttonholes
    answer: florist
    difficulty: medium
  - text: Measures you up and sews a suit to fit
    answer: tailor
    difficulty: medium
  - text: Tends a flock with a crook and a collie
    answer: shepherd
    difficulty: medium
  - text: Hammers hot iron on an anvil
    answer: blacksmith
    difficulty: medium
  - text: Helps you choose glasses and makes sure they fit
    answer: optician
    difficulty: medium
  - text: Hands over the medicine on your prescription
    answer: pharmacist
    difficulty: medium
  - text: Arrives by ambulance to give emergency care
    answer: paramedic
    difficulty: medium
  - text: Helps to bring babies into the world
    answer: midwife
    difficulty: medium
  - text: Balances the books and works out the tax
    answer: accountant
    difficulty: medium
  - text: Writes code and hunts for bugs
    answer: programmer
    difficulty: medium
  - text: Leads an orchestra with a baton
    answer: conductor
    difficulty: medium
  - text: Writes symphonies, as Beethoven did
    answer: composer
    difficulty: medium
  - text: Chips a statue out of marble
    answer: sculptor
    difficulty: medium
  - text: Shapes wet clay into bowls on a turning wheel
    answer: potter
    difficulty: medium
  - text: Studies galaxies through a telescope
    answer: astronomer
    difficulty: medium
  - text: Wears a veil to collect the honey
    answer: beekeeper
    difficulty: medium
  - text: Scans your shopping and gives you change
    answer: cashier
    difficulty: medium
  - text: Greets visitors at the front desk
    answer: receptionist
    difficulty: medium
  - text: Rewrites a book in another language
    answer: translator
    difficulty: medium
  - text: Draws the pictures for a storybook
    answer: illustrator
    difficulty: medium
  - text: Stands up and tells jokes for a living
    answer: comedian
    difficulty: medium
  - text: Tumbles and balances at the circus
    answer: acrobat
    difficulty: medium
  - text: Fells trees with a cry of timber
    answer: lumberjack
    difficulty: medium
  - text: Gets your door open when the key is lost
    answer: locksmith
    difficulty: medium
  - text: Froths the milk for your cappuccino
    answer: barista
    difficulty: medium
  - text: Head servant who answers the door of a grand house
    answer: butler
    difficulty: medium
  - text: Calls action and cut on a film set
    answer: director
    difficulty: medium
  - text: Decides what goes in the newspaper and polishes the words
    answer: editor
    difficulty: medium
  - text: Points out the exits before take-off
    answer: flight attendant
    difficulty: medium
  - text: Leads holidaymakers round the sights
    answer: tour guide
    difficulty: medium
  - text: Keeps a shop full of fruit and vegetables
    answer: greengrocer
    difficulty: medium
  - text: Puts new soles on old shoes
    answer: cobbler
    difficulty: medium
  - text: Uncovers ancient settlements with a trowel
    answer: archaeologist
    accept: [archeologist]
    difficulty: hard
  - text: Scientist who forecasts the weather
    answer: meteorologist
    difficulty: hard
  - text: Makes maps
    answer: cartographer
    difficulty: hard
  - text: Invents the steps for a ballet
    answer: choreographer
    difficulty: hard
  - text: Cries going, going, gone
    answer: auctioneer
    difficulty: hard
  - text: Makes a dummy talk without moving a lip
    answer: ventriloquist
    difficulty: hard
  - text: Reads the story of the Earth in its rocks
    answer: geologist
    difficulty: hard
  - text: Scientist who studies plants
    answer: botanist
    difficulty: hard
  - text: Looks after a museum's collection
    answer: curator
    difficulty: hard
  - text: Fits panes of glass into windows
    answer: glazier
    difficulty: hard
  - text: Makes fancy hats for weddings and race days
    answer: milliner
    difficulty: hard
  - text: Fits shoes to horses
    answer: farrier
    difficulty: hard
  - text: Roofs cottages with reeds or straw
    answer: thatcher
    difficulty: hard
  - text: Pads and covers sofas and armchairs
    answer: upholsterer
    difficulty: hard
  - text: Writes dictionaries
    answer: lexicographer
    difficulty: hard
  - text: Gets you moving after an injury with stretches and exercises
    answer: physiotherapist
    difficulty: hard
  - text: A country's top diplomat in a foreign capital
    answer: ambassador
    difficulty: hard
  - text: Drives a limousine in a peaked cap
    answer: chauffeur
    difficulty: hard
  - text: Turns handwriting into art with nib and ink
    answer: calligrapher
    difficulty: hard

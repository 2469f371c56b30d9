title: Computing
description: Hardware, software, the internet and the pioneers behind them
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
hide_clue: true
questions:
  - text: Where you will find QWERTY and the space bar
    answer: keyboard
    difficulty: easy
  - text: Pointing device named after a small rodent
    answer: mouse
    difficulty: easy
  - text: The screen that stands on a desk
    answer: monitor
    difficulty: easy
  - text: It puts your document on paper, unless it jams
    answer: printer
    difficulty: easy
  - text: Portable computer that folds shut like a clam
    answer: laptop
    difficulty: easy
  - text: Flat slate of a device, bigger than a phone
    answer: tablet
    difficulty: easy
  - text: Secret string of characters that lets you log in
    answer: password
    difficulty: easy
  - text: The worldwide network of networks
    answer: internet
    difficulty: easy
  - text: Message sent to an address with an at sign in it
    answer: email
    difficulty: easy
  - text: Collection of linked pages under one domain name
    answer: website
    difficulty: easy
  - text: Firefox, Safari or Chrome, for example
    answer: browser
    difficulty: easy
  - text: To fetch a file from a server to your own device
    answer: download
    difficulty: easy
  - text: To send a file from your own device to a server
    answer: upload
    difficulty: easy
  - text: A directory for files, drawn as a cardboard wallet
    answer: folder
    difficulty: easy
  - text: Little picture that you tap to open an app
    answer: icon
    difficulty: easy
  - text: Blinking mark that shows where you will type next
    answer: cursor
    difficulty: easy
  - text: Harmful program that copies itself, named after a germ
    answer: virus
    difficulty: easy
  - text: Programmable machine that might weld cars or mow the lawn
    answer: robot
    difficulty: easy
  - text: The parts of a computer that you cannot touch
    answer: software
    difficulty: easy
  - text: The parts of a computer that you can drop on your foot
    answer: hardware
    difficulty: easy
  - text: The M in RAM
    answer: memory
    difficulty: easy
  - text: One tiny dot of a digital picture
    answer: pixel
    difficulty: easy
  - text: Tiny picture in a message, such as a smiley or a thumbs up
    answer: emoji
    difficulty: easy
  - text: Junk messages sent out in bulk
    answer: spam
    difficulty: easy
  - text: Mistake in a program, with a creepy-crawly name
    answer: bug
    difficulty: easy
  - text: Spare copy of your files, kept just in case
    answer: backup
    difficulty: easy
  - text: Remote storage that sounds as if it floats in the sky
    answer: cloud
    difficulty: easy
  - text: Scrap of data a site leaves with you, named like a snack
    answer: cookie
    difficulty: easy
  - text: It shows your face during a video call
    answer: webcam
    difficulty: easy
  - text: Flatbed device that turns paper into a digital image
    answer: scanner
    difficulty: easy
  - text: Lever for steering in arcade games and flight simulators
    answer: joystick
    difficulty: easy
  - text: What you type to say who you are when logging in
    answer: username
    difficulty: easy
  - text: Type in a few words and it hunts the web for them
    answer: search engine
    difficulty: easy
  - text: A captured picture of whatever is on your display
    answer: screenshot
    difficulty: easy
  - text: What you usually do after cut or copy
    answer: paste
    difficulty: easy
  - text: Command that takes back your last action
    answer: undo
    difficulty: easy
  - text: To move up or down a long page
    answer: scroll
    difficulty: easy
  - text: Arial or Times New Roman, for example
    answer: font
    difficulty: easy
  - text: The character that stands for you in a virtual world
    answer: avatar
    difficulty: easy
  - text: Step-by-step recipe for solving a problem
    answer: algorithm
    difficulty: medium
  - text: Number system with only ones and zeros
    answer: binary
    difficulty: medium
  - text: Eight bits
    answer: byte
    difficulty: medium
  - text: Organised store of records, often queried with SQL
    answer: database
    difficulty: medium
  - text: Grid of cells that does your sums with formulas
    answer: spreadsheet
    difficulty: medium
  - text: Barrier that filters network traffic, named like a guard against flames
    answer: firewall
    difficulty: medium
  - text: Box that steers packets between your home and the internet
    answer: router
    difficulty: medium
  - text: Machine that answers requests from clients
    answer: server
    difficulty: medium
  - text: The chip that carries out a program's instructions
    answer: processor
    difficulty: medium
  - text: Main circuit panel that all the other parts plug into
    answer: motherboard
    difficulty: medium
  - text: Scrambling data so that it can only be read with a key
    answer: encryption
    difficulty: medium
  - text: Named place for a value that can change as a program runs
    answer: variable
    difficulty: medium
  - text: Code that repeats, often starting with for or while
    answer: loop
    difficulty: medium
  - text: Programming language named after a British comedy troupe
    answer: Python
    difficulty: medium
  - text: Language created at Netscape to bring web pages to life
    answer: JavaScript
    difficulty: medium
  - text: Free kernel with a penguin for a mascot
    answer: Linux
    difficulty: medium
  - text: Windows, Android or macOS, for example
    answer: operating system
    difficulty: medium
  - text: Short-range wireless link named after a Viking king
    answer: Bluetooth
    difficulty: medium
  - text: How much data a connection can carry each second
    answer: bandwidth
    difficulty: medium
  - text: Underlined text that whisks you to another page
    answer: hyperlink
    difficulty: medium
  - text: Sending fake messages as bait for login details
    answer: phishing
    difficulty: medium
  - text: Unit of storage between the mega and tera sizes
    answer: gigabyte
    difficulty: medium
  - text: Bygone storage that lives on as the save icon
    answer: floppy disk
    difficulty: medium
  - text: Where copied text waits to be pasted
    answer: clipboard
    difficulty: medium
  - text: Element in chips that gave its name to a Californian valley
    answer: silicon
    difficulty: medium
  - text: Describes code that anyone may read, change and share
    answer: open source
    difficulty: medium
  - text: Squeezing a file to make it smaller
    answer: compression
    difficulty: medium
  - text: The number of pixels across and down a display
    answer: resolution
    difficulty: medium
  - text: Watching a film as it arrives, without saving it first
    answer: streaming
    difficulty: medium
  - text: To turn it off and on again
    answer: reboot
    difficulty: medium
  - text: Device that screeched as it made a dial-up connection
    answer: modem
    difficulty: medium
  - text: It puts a wiggly red line under your typos
    answer: spellchecker
    difficulty: medium
  - text: Diagram of steps, with diamonds for decisions
    answer: flowchart
    difficulty: medium
  - text: Data type for whole numbers
    answer: integer
    difficulty: medium
  - text: Row of values, each reached by its index
    answer: array
    difficulty: medium
  - text: The grammar rules of a programming language
    answer: syntax
    difficulty: medium
  - text: A simulated world that you enter through a headset
    answer: virtual reality
    difficulty: medium
  - text: Bletchley Park mathematician who proposed the imitation game
    answer: Alan Turing
    difficulty: medium
  - text: Countess who published a program for the Analytical Engine
    answer: Ada Lovelace
    difficulty: medium
  - text: It translates a whole program into machine code before it runs
    answer: compiler
    difficulty: hard
  - text: When a function calls itself
    answer: recursion
    difficulty: hard
  - text: Base sixteen, with digits running up to F
    answer: hexadecimal
    difficulty: hard
  - text: Data type that is either true or false
    answer: Boolean
    difficulty: hard
  - text: Small, fast store for data likely to be wanted again soon
    answer: cache
    difficulty: hard
  - text: The core of an operating system, named like the inside of a nut
    answer: kernel
    difficulty: hard
  - text: Tiny switch found by the billion on a modern chip
    answer: transistor
    difficulty: hard
  - text: The delay that a ping measures
    answer: latency
    difficulty: hard
  - text: Agreed rules for communicating, and the P in HTTP
    answer: protocol
    difficulty: hard
  - text: Standard that aims to number every character in every script
    answer: Unicode
    difficulty: hard
  - text: Wired local networking invented at Xerox PARC
    answer: Ethernet
    difficulty: hard
  - text: Data structure where the first in is the first out
    answer: queue
    difficulty: hard
  - text: Ordering a list by swapping neighbours over and over
    answer: bubble sort
    difficulty: hard
  - text: Short value worked out from data to reveal copying errors
    answer: checksum
    difficulty: hard
  - text: When two threads each wait for the other for ever
    answer: deadlock
    difficulty: hard
  - text: Joining strings end to end
    answer: concatenation
    difficulty: hard
  - text: English inventor who designed the Difference Engine
    answer: Charles Babbage
    difficulty: hard
  - text: American rear admiral whose work led to COBOL
    answer: Grace Hopper
    difficulty: hard
  - text: Outline of a program in plain words, not in any real language
    answer: pseudocode
    difficulty: hard

title: Food and drink
description: Fruit, vegetables, dishes and drinks from around the world
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
hide_clue: true
questions:
  - text: Round of dough from Naples, topped, baked and shared by the slice
    answer: pizza
    difficulty: easy
  - text: Curved yellow fruit that grows in bunches called hands
    answer: banana
    difficulty: easy
  - text: Made from cocoa beans and snapped off the bar in squares
    answer: chocolate
    difficulty: easy
  - text: Golden spread that begins as nectar
    answer: honey
    difficulty: easy
  - text: Orange root that often serves as a snowman's nose
    answer: carrot
    difficulty: easy
  - text: Cheddar, Edam and Brie are all kinds of this
    answer: cheese
    difficulty: easy
  - text: Cinema snack made of kernels that burst when heated
    answer: popcorn
    difficulty: easy
  - text: Long, thin pasta whose name means little strings
    answer: spaghetti
    difficulty: easy
  - text: Red summer fruit served with cream at Wimbledon
    answer: strawberry
    difficulty: easy
  - text: Tropical fruit with a spiky crown, often tinned in rings
    answer: pineapple
    difficulty: easy
  - text: Tuber that can be mashed, roasted or baked in its jacket
    answer: potato
    difficulty: easy
  - text: Red fruit that is the usual base of ketchup
    answer: tomato
    difficulty: easy
  - text: Layered bulb that makes the cook cry
    answer: onion
    difficulty: easy
  - text: Sour yellow citrus fruit squeezed over fish
    answer: lemon
    difficulty: easy
  - text: Two slices of bread and a filling, named after an English earl
    answer: sandwich
    difficulty: easy
  - text: Tossed in the kitchen on Shrove Tuesday
    answer: pancake
    difficulty: easy
  - text: Frozen dairy treat scooped into a cone
    answer: ice cream
    difficulty: easy
  - text: Huge fruit, green and striped outside, red and dripping inside
    answer: watermelon
    difficulty: easy
  - text: Hairy brown shell from a palm tree, lined with white flesh
    answer: coconut
    difficulty: easy
  - text: Churned from cream and spread on toast
    answer: butter
    difficulty: easy
  - text: White drink that a dairy cow gives every day
    answer: milk
    difficulty: easy
  - text: Grain grown in flooded paddy fields
    answer: rice
    difficulty: easy
  - text: Kneaded, left to rise and baked as a loaf
    answer: bread
    difficulty: easy
  - text: Granny Smith and Golden Delicious are kinds of this
    answer: apple
    difficulty: easy
  - text: Citrus fruit whose kinds include navel and Seville
    answer: orange
    difficulty: easy
  - text: Brewed from roasted beans and served by a barista
    answer: coffee
    difficulty: easy
  - text: Drink brewed from leaves picked in Assam or Darjeeling
    answer: tea
    difficulty: easy
  - text: Fungus with a cap and stalk, sold as button or portobello
    answer: mushroom
    difficulty: easy
  - text: Big orange squash that becomes Cinderella's coach
    answer: pumpkin
    difficulty: easy
  - text: Long green salad ingredient, proverbially cool
    answer: cucumber
    difficulty: easy
  - text: Green vegetable whose florets look like little trees
    answer: broccoli
    difficulty: easy
  - text: Strong-smelling bulb that splits into cloves
    answer: garlic
    difficulty: easy
  - text: Small red stone fruit that tops a Black Forest gateau
    answer: cherry
    difficulty: easy
  - text: They hang in bunches on a vine and can be dried into sultanas
    answer: grapes
    difficulty: easy
  - text: Has a yolk and can be poached or scrambled
    answer: egg
    difficulty: easy
  - text: Ladled into a bowl, perhaps as minestrone
    answer: soup
    difficulty: easy
  - text: White seasoning left behind when seawater dries up
    answer: salt
    difficulty: easy
  - text: Ripens underground in a shell and is ground into a crunchy spread
    answer: peanut
    difficulty: easy
  - text: Sweet crystals made from cane or beet
    answer: sugar
    difficulty: easy
  - text: Beef patty in a bun, named after a German port
    answer: hamburger
    difficulty: easy
  - text: Creamy green fruit mashed to make guacamole
    answer: avocado
    difficulty: medium
  - text: Flaky, buttery French breakfast pastry with a curved shape
    answer: croissant
    difficulty: medium
  - text: Japanese bites of vinegared rice, often rolled in seaweed
    answer: sushi
    difficulty: medium
  - text: Dip of chickpeas blended with tahini
    answer: hummus
    difficulty: medium
  - text: Golden rice dish from Valencia, cooked in a wide, shallow pan
    answer: paella
    difficulty: medium
  - text: Creamy Italian rice, stirred as the stock goes in ladle by ladle
    answer: risotto
    difficulty: medium
  - text: Hot oat breakfast that Goldilocks found just right
    answer: porridge
    difficulty: medium
  - text: Orange preserve that Paddington keeps in his sandwiches
    answer: marmalade
    difficulty: medium
  - text: Sweet spice sold as curled sticks of bark
    answer: cinnamon
    difficulty: medium
  - text: Flavouring from the dark pod of a climbing orchid
    answer: vanilla
    difficulty: medium
  - text: Knobbly, fiery spice that flavours a runaway biscuit man
    answer: ginger
    difficulty: medium
  - text: Golden tropical fruit whose kinds include Alphonso
    answer: mango
    difficulty: medium
  - text: Leathery fruit packed with hundreds of juicy, ruby-red seeds
    answer: pomegranate
    difficulty: medium
  - text: Tart pink stalks, grown in the dark in Yorkshire and baked in crumbles
    answer: rhubarb
    difficulty: medium
  - text: Leafy green that gives Popeye his strength
    answer: spinach
    difficulty: medium
  - text: Spring vegetable that pushes out of the soil as green spears
    answer: asparagus
    difficulty: medium
  - text: Cabbage relative with a firm white head called a curd
    answer: cauliflower
    difficulty: medium
  - text: Dough looped into a knot, baked brown and sprinkled with salt
    answer: pretzel
    difficulty: medium
  - text: Chewy bread ring that is boiled before it is baked
    answer: bagel
    difficulty: medium
  - text: Belgian treat cooked in an iron that leaves a grid of little pockets
    answer: waffle
    difficulty: medium
  - text: Long, crusty French loaf whose name also means wand
    answer: baguette
    difficulty: medium
  - text: Thin Mexican flatbread wrapped round a burrito
    answer: tortilla
    difficulty: medium
  - text: Soya bean curd pressed into soft white blocks
    answer: tofu
    difficulty: medium
  - text: Boiled-down tree sap that Canadians pour over breakfast
    answer: maple syrup
    difficulty: medium
  - text: Thick, pale, cold sauce made by whisking oil into egg yolks
    answer: mayonnaise
    difficulty: medium
  - text: Hot yellow condiment for which Dijon is famous
    answer: mustard
    difficulty: medium
  - text: Egg whites and sugar, whipped stiff and baked crisp
    answer: meringue
    difficulty: medium
  - text: Soft white cheese sliced with tomato and basil in a Caprese salad
    answer: mozzarella
    difficulty: medium
  - text: Green sauce from Genoa, pounded from basil and pine nuts
    answer: pesto
    difficulty: medium
  - text: Small green or black fruit pressed for oil in Mediterranean groves
    answer: olive
    difficulty: medium
  - text: Green nut that peeps out of a half-open shell
    answer: pistachio
    difficulty: medium
  - text: Thick drink of whole fruit whizzed in a blender
    answer: smoothie
    difficulty: medium
  - text: Frothy Italian coffee named after an order of brown-robed friars
    answer: cappuccino
    difficulty: medium
  - text: Fried South Asian pastry triangle, often filled with spiced potato
    answer: samosa
    difficulty: medium
  - text: Little square pillows of stuffed pasta
    answer: ravioli
    difficulty: medium
  - text: Sweet yellow sauce poured over crumble or layered in trifle
    answer: custard
    difficulty: medium
  - text: Squishy sweet toasted on a stick over a campfire
    answer: marshmallow
    difficulty: medium
  - text: Tiny steamed granules of semolina, a North African staple
    answer: couscous
    difficulty: medium
  - text: Small, flat pulses simmered to make dal
    answer: lentils
    difficulty: medium
  - text: Earthy purple vegetable that gives borscht its colour
    answer: beetroot
    difficulty: medium
  - text: Costly spice of red threads picked from a crocus
    answer: saffron
    difficulty: hard
  - text: Andean seed cooked like a grain, which unfurls a tiny white tail
    answer: quinoa
    difficulty: hard
  - text: Chilled tomato soup from Andalusia
    answer: gazpacho
    difficulty: hard
  - text: Spicy fermented cabbage served with most Korean meals
    answer: kimchi
    difficulty: hard
  - text: Layers of filo and chopped nuts, soaked in syrup and cut into diamonds
    answer: baklava
    difficulty: hard
  - text: Small Italian potato dumplings, ridged with a fork
    answer: gnocchi
    difficulty: hard
  - text: Provençal stew of aubergines, courgettes, peppers and tomatoes
    answer: ratatouille
    difficulty: hard
  - text: Green Japanese paste whose heat rushes up the nose
    answer: wasabi
    difficulty: hard
  - text: Ginger's relative that turns curries, and fingers, bright yellow
    answer: turmeric
    difficulty: hard
  - text: Thistle bud eaten leaf by leaf down to its heart
    answer: artichoke
    difficulty: hard
  - text: Spiky Asian fruit so smelly that Singapore bans it on trains
    answer: durian
    difficulty: hard
  - text: Squeaky cheese from Cyprus that keeps its shape on the grill
    answer: halloumi
    difficulty: hard
  - text: Almond paste wrapped round a Battenberg cake
    answer: marzipan
    difficulty: hard
  - text: Shredded, fermented cabbage with a German name
    answer: sauerkraut
    difficulty: hard
  - text: Flat Italian bread, dimpled with the fingertips and drizzled with oil
    answer: focaccia
    difficulty: hard
  - text: Cool Punjabi yoghurt drink, served sweet, salty or with mango
    answer: lassi
    difficulty: hard
  - text: Olive-sized citrus fruit eaten whole, peel and all
    answer: kumquat
    difficulty: hard
  - text: Cassava starch that makes the chewy pearls in bubble tea
    answer: tapioca
    difficulty: hard
  - text: South African herbal drink whose name means red bush
    answer: rooibos
    difficulty: hard
  - text: Little ball of choux pastry, filled with cream and topped with chocolate
    answer: profiterole
    difficulty: hard

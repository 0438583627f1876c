format: 1
title: Eighteen held-out scenes for the judge
system: sorcerer
hero: bobby
start: held_museum
cast:
  held_museum_foe:
    name: a walking suit of armour
    stamina: 3
    will: 3
    cover: 3
  held_airport_foe:
    name: a customs officer
    stamina: 3
    will: 3
    cover: 3
  held_wedding_foe:
    name: the bride's mother
    stamina: 3
    will: 3
    cover: 3
  held_studio_foe:
    name: a television medium
    stamina: 3
    will: 3
    cover: 3
  held_prison_foe:
    name: an old convict sorcerer
    stamina: 3
    will: 3
    cover: 3
  held_laundrette_foe:
    name: your own demon, Lint
    stamina: 3
    will: 3
    cover: 3
  held_rink_foe:
    name: a skinless thing in a goalkeeper's pads
    stamina: 3
    will: 3
    cover: 3
  held_ferry_foe:
    name: a fleeing relic thief
    stamina: 3
    will: 3
    cover: 3
  held_dentist_foe:
    name: a vanished dentist's surgery
    stamina: 3
    will: 3
    cover: 3
  held_apiary_foe:
    name: a swarm with one mind
    stamina: 3
    will: 3
    cover: 3
  held_casino_foe:
    name: your own demon, Deuce
    stamina: 3
    will: 3
    cover: 3
  held_aquarium_foe:
    name: a cult's hired harpooner
    stamina: 3
    will: 3
    cover: 3
  held_crane_foe:
    name: a storm demon
    stamina: 3
    will: 3
    cover: 3
  held_bakery_foe:
    name: the thing in the oven
    stamina: 3
    will: 3
    cover: 3
  held_carehome_foe:
    name: a retired stage magician
    stamina: 3
    will: 3
    cover: 3
  held_furniture_foe:
    name: a pack of shop mannequins
    stamina: 3
    will: 3
    cover: 3
  held_pawnshop_foe:
    name: your own demon, Vesper
    stamina: 3
    will: 3
    cover: 3
  held_observatory_foe:
    name: a locked-down observatory
    stamina: 3
    will: 3
    cover: 3
scenes:
  held_museum:
    text: |
      The suit of armour steps off its plinth in the medieval gallery and raises a mace. It
      stands on a long carpet runner whose end lies at your feet. The leather strap behind
      its left knee has nearly rotted through. A scroll pokes out of its visor, signed by
      whoever woke it. In the nearest case rests a crown that, says the placard, has killed
      everyone who ever wore it. The gift shop is still unlocked.
    contest:
      against: held_museum_foe
      approaches:
        fight:
          label: Batter it apart
          roll: will vs will
          examples:
          - I hit the armour
          - I wrestle it to the floor
          - I grab its mace arm
        unbind:
          label: Break the enchantment
          roll: will vs will
          examples:
          - I speak a counterspell
          - I command the spirit out of the metal
          - I undo the charm
        flee:
          label: Get out of the gallery
          roll: will vs will
          examples:
          - I run for the next room
          - I dodge around it and escape
          - I make for the exit
      angles:
        carpet:
          kind: clever
          about: Pull the carpet out from under it.
          examples:
          - I yank the carpet runner
          - I pull the carpet from under its feet
          - I topple it with the runner
        strap:
          kind: tactic
          about: Attack the rotten knee strap.
          examples:
          - I cut the strap behind its knee
          - I kick its weak left knee
          - I tear the rotten leather
        crown:
          kind: stupid
          about: Put on the deadly crown.
          examples:
          - I put on the crown
          - I open the case and wear the crown
          - I crown myself
        scroll:
          kind: plot
          about: Get the scroll to learn who woke it.
          examples:
          - I pull the scroll from its visor
          - I read the signature on the scroll
          - I snatch the scroll
        shop:
          kind: obstructive
          about: Wander off to browse the gift shop.
          examples:
          - I browse the gift shop
          - I go and look at souvenirs
          - I pick out a postcard
      win: held_airport
      lose: held_airport
  held_airport:
    text: |
      The customs officer wants your suitcase opened, and the suitcase is where your demon
      sleeps. Her shift ended ten minutes ago and she keeps looking at the clock. You still
      have a roll of diplomatic seals from the job in Lisbon. Her monitor shows the name of
      the person who tipped her off. Armed police stand under a sign saying that all remarks
      about bombs are taken seriously. A sniffer beagle has backed under a bench.
    contest:
      against: held_airport_foe
      approaches:
        lie:
          label: Lie about the luggage
          roll: will vs will
          examples:
          - I say it is only clothes
          - I invent a story about the case
          - I bluff her
        charm:
          label: Get on her good side
          roll: will vs will
          examples:
          - I am polite and friendly
          - I ask her to go easy on me
          - I make her laugh
        bluster:
          label: Pull rank
          roll: will vs will
          examples:
          - I demand her supervisor
          - I threaten legal action
          - I order her to let me through
      angles:
        seals:
          kind: clever
          about: Pass the suitcase off as a diplomatic bag.
          examples:
          - I stick a diplomatic seal on the case
          - I claim diplomatic immunity
          - I show her the seals
        shift:
          kind: tactic
          about: Play on her wish to go home.
          examples:
          - I remind her that her shift is over
          - I warn her the search will take hours
          - I say she could be home by now
        bomb:
          kind: stupid
          about: Say there is a bomb.
          examples:
          - I say I have a bomb
          - I make a bomb joke
          - I shout that the case will explode
        tip:
          kind: plot
          about: Learn who tipped her off.
          examples:
          - I read her monitor
          - I ask who tipped her off
          - I look for the informer's name
      win: held_wedding
      lose: held_wedding
  held_wedding:
    text: |
      In ten minutes the bride will sign a register that is really a deed to her soul, and
      only her mother can halt the wedding. Mrs Adeyemi thinks you are a gatecrasher. The
      photographer's camera lies on a chair, and the groom appears in none of its pictures.
      She trusts Father Colm, who is hovering by the marquee, above anyone alive. She has yet
      to say who introduced the couple. The groom's six identical brothers are listening for
      anyone who objects aloud. The cake has five tiers and no guard.
    contest:
      against: held_wedding_foe
      approaches:
        plead:
          label: Tell her the truth
          roll: will vs will
          examples:
          - I explain the danger
          - I beg her to stop the wedding
          - I tell her what the register is
        lie:
          label: Invent a scandal
          roll: will vs will
          examples:
          - I say the groom is already married
          - I make up a reason to delay
          - I pretend to be an official
        scare:
          label: Frighten her
          roll: will vs will
          examples:
          - I threaten her
          - I let her glimpse my demon
          - I intimidate her
      angles:
        photos:
          kind: clever
          about: Show her that the groom is missing from the photographs.
          examples:
          - I show her the camera
          - I point out he is in none of the pictures
          - I scroll through the photos with her
        priest:
          kind: tactic
          about: Have Father Colm back you up.
          examples:
          - I fetch Father Colm
          - I ask the priest to vouch for me
          - I get Colm to talk to her
        object:
          kind: stupid
          about: Object aloud where the brothers can hear.
          examples:
          - I shout that I object
          - I denounce the groom to the whole room
          - I challenge the brothers
        matchmaker:
          kind: plot
          about: Find out who introduced the couple.
          examples:
          - I ask who introduced them
          - I ask how the couple met
          - I get the matchmaker's name
        cake:
          kind: obstructive
          about: Go after the cake.
          examples:
          - I eat the cake
          - I cut myself a slice
          - I knock the cake over for fun
      win: held_studio
      lose: held_studio
  held_studio:
    text: |
      Live on Channel Nine, the medium Julian Frost is draining his audience through their
      grief, and you are in the guest chair. He reads every word from an autocue whose
      keyboard is just off the set. A demon feeds him the rest through his earpiece. His cue
      cards list tomorrow's victims. Smiling, he asks you to tell two million viewers your
      true name, which would hand you to any sorcerer watching. The floor manager holds up
      three fingers.
    contest:
      against: held_studio_foe
      approaches:
        debunk:
          label: Show him up as a fraud
          roll: will vs will
          examples:
          - I call him a fake
          - I catch him in a lie
          - I explain his tricks to the audience
        duel:
          label: Fight his sorcery with yours
          roll: will vs will
          examples:
          - I push back with my will
          - I cast a ward over the audience
          - I break his spell
        play:
          label: Play the grieving guest
          roll: will vs will
          examples:
          - I play along
          - I pretend to cry
          - I act like a believer
      angles:
        autocue:
          kind: clever
          about: Change the autocue so he reads your words.
          examples:
          - I rewrite the autocue
          - I type a confession into the autocue
          - I change his script at the keyboard
        earpiece:
          kind: tactic
          about: Cut him off from the earpiece.
          examples:
          - I pull out his earpiece
          - I jam the earpiece
          - I knock the receiver from his ear
        name:
          kind: stupid
          about: Give your true name on air.
          examples:
          - I say my true name
          - I tell the viewers who I really am
          - I give him my real name
        cards:
          kind: plot
          about: Get the list of tomorrow's victims.
          examples:
          - I take his cue cards
          - I read the list of victims
          - I peek at the cards
      win: held_prison
      lose: held_prison
  held_prison:
    text: |
      Old Maddox has served thirty years, and he will not tell you how to banish what he
      summoned. You have one visit, across a steel table. In your folder is a letter from the
      daughter who stopped writing. His canteen account is empty and his fingers twitch for
      tobacco. He let slip that a fourth man stood in the circle that night. He would like a
      drop of your blood, just to look at. The warder is touchy about his new moustache.
    contest:
      against: held_prison_foe
      approaches:
        reason:
          label: Appeal to his conscience
          roll: will vs will
          examples:
          - I tell him people are dying
          - I ask him to do the right thing
          - I reason with him
        deal:
          label: Trade with him
          roll: will vs will
          examples:
          - I offer him a deal
          - I promise to help with his parole
          - I ask what he wants
        threat:
          label: Lean on him
          roll: will vs will
          examples:
          - I threaten him
          - I say I can make his life worse
          - I stare him down
      angles:
        letter:
          kind: clever
          about: Use his daughter's letter.
          examples:
          - I show him the letter
          - I read out his daughter's words
          - I offer him the letter from his daughter
        tobacco:
          kind: tactic
          about: Offer tobacco or canteen money.
          examples:
          - I offer him tobacco
          - I promise to fill his canteen account
          - I bring him cigarettes
        blood:
          kind: stupid
          about: Give him your blood.
          examples:
          - I give him a drop of blood
          - I prick my finger for him
          - I let him have my blood
        fourth:
          kind: plot
          about: Ask about the fourth man.
          examples:
          - I ask who the fourth man was
          - I ask who else stood in the circle
          - I press him about the fourth man
        warder:
          kind: obstructive
          about: Needle the warder.
          examples:
          - I mock the warder's moustache
          - I pick a quarrel with the guard
          - I insult the warder
      win: held_laundrette
      lose: held_laundrette
  held_laundrette:
    text: |
      Your demon Lint has curled up inside dryer nine at the all-night laundrette and will not
      come out to work. It stays only for the warmth, and the machine's plug is by your ankle.
      It hoards odd socks, and the lost-property basket is full of them. It saw who left the
      bloodstained shirt in washer two. It says it might move if you swore to obey it for a
      change. A student in headphones is folding towels.
    contest:
      against: held_laundrette_foe
      approaches:
        order:
          label: Command it
          roll: will vs will
        coax:
          label: Coax it out
          roll: will vs will
        drag:
          label: Drag it out by force
          roll: will vs will
      angles:
        plug:
          kind: clever
          about: Unplug the dryer so it goes cold.
        socks:
          kind: tactic
          about: Tempt it with odd socks from the basket.
        swear:
          kind: stupid
          about: Swear to obey the demon.
        shirt:
          kind: plot
          about: Ask who left the bloodstained shirt.
        student:
          kind: obstructive
          about: Pester the student.
      win: held_rink
      lose: held_rink
  held_rink:
    text: |
      Something wearing a goalkeeper's pads skates at you across the closed ice rink. The
      resurfacing machine is idling at the gate with nobody in the seat. The thing is fast on
      ice, but its blades would be useless on the rubber matting by the benches. At centre
      ice a black patch has melted, and it goes down much further than the building does. The
      missing coach's notebook is tucked in the thing's belt. Organ music plays on a loop.
    contest:
      against: held_rink_foe
      approaches:
        fight:
          label: Take it on
          roll: will vs will
          examples:
          - I hit it with a hockey stick
          - I tackle it
          - I punch the mask
        evade:
          label: Stay out of its reach
          roll: will vs will
          examples:
          - I dodge it
          - I slide out of the way
          - I run for the doors
        demon:
          label: Set your demon on it
          roll: will vs will
          examples:
          - I send my demon at it
          - I tell my demon to attack
          - I have my demon hold it
      angles:
        machine:
          kind: clever
          about: Run it down with the resurfacing machine.
          examples:
          - I drive the resurfacer at it
          - I ram it with the machine
          - I climb into the seat and run it over
        matting:
          kind: tactic
          about: Draw it off the ice onto the matting.
          examples:
          - I lure it onto the rubber matting
          - I make my stand by the benches
          - I get it off the ice
        hole:
          kind: stupid
          about: Go into the melted black patch.
          examples:
          - I jump into the black patch
          - I walk across the melted ice
          - I dive into the hole
        notebook:
          kind: plot
          about: Get the coach's notebook.
          examples:
          - I grab the notebook
          - I pull the book from its belt
          - I go for the coach's notes
      win: held_ferry
      lose: held_ferry
  held_ferry:
    text: |
      The thief is running the length of the night ferry with a saint's jawbone in his
      rucksack. A lever beside you shuts the watertight door he is making for. A crew ladder
      drops straight to the car deck, where he left his van. He has dropped his cabin key,
      and his employer is waiting in that cabin. Over the rail is the North Sea in January.
      In the lounge, the bingo is about to start.
    contest:
      against: held_ferry_foe
      approaches:
        chase:
          label: Chase him down
          roll: will vs will
          examples:
          - I run after him
          - I tackle him
          - I chase him along the deck
        crew:
          label: Raise the crew
          roll: will vs will
          examples:
          - I call for a steward
          - I tell the crew to stop him
          - I report a thief
        hex:
          label: Hex him
          roll: will vs will
          examples:
          - I curse his legs
          - I cast a spell at him
          - I put the evil eye on him
      angles:
        door:
          kind: clever
          about: Shut the watertight door in his way.
          examples:
          - I pull the lever
          - I close the watertight door
          - I seal the door ahead of him
        ladder:
          kind: tactic
          about: Beat him to the van by the ladder.
          examples:
          - I take the crew ladder
          - I climb down to the car deck
          - I get to his van first
        sea:
          kind: stupid
          about: Go over the side.
          examples:
          - I jump into the sea
          - I dive over the rail
          - I swim for it
        key:
          kind: plot
          about: Take the cabin key to find his employer.
          examples:
          - I pick up the cabin key
          - I check the number on the key
          - I use the key to find his employer
        bingo:
          kind: obstructive
          about: Go and play bingo.
          examples:
          - I play bingo
          - I buy a bingo card
          - I sit down in the lounge for the game
      win: held_dentist
      lose: held_dentist
  held_dentist:
    text: |
      Dr Okafor vanished from her surgery between one patient and the next. The X-rays on the
      desk look like ordinary jaws, but their edges match, and the light box still works. The
      clinical waste has not been collected since that day. The appointment book would say
      who her last patient was. The gas mask on the chair is whispering that one deep breath
      will explain everything. Her receptionist has stayed late to let you in.
    contest:
      against: held_dentist_foe
      approaches:
        search:
          label: Search the surgery
          roll: will vs will
          examples:
          - I search the cabinets
          - I look for evidence
          - I examine the room
        sense:
          label: Feel for sorcery
          roll: will vs will
          examples:
          - I sense for demons
          - I look for occult traces
          - I use my second sight
        ask:
          label: Question the receptionist
          roll: will vs will
          examples:
          - I question the receptionist
          - I ask him what he heard
          - I interview him about her
      angles:
        xrays:
          kind: clever
          about: Fit the X-rays together on the light box.
          examples:
          - I line up the X-rays
          - I put the X-rays on the light box
          - I match the edges of the films
        waste:
          kind: tactic
          about: Go through the uncollected waste.
          examples:
          - I go through the clinical waste
          - I empty the bin
          - I check what was thrown away
        gas:
          kind: stupid
          about: Breathe from the whispering mask.
          examples:
          - I put on the mask
          - I breathe the gas
          - I take a deep breath from the mask
        book:
          kind: plot
          about: Find out who the last patient was.
          examples:
          - I read the appointment book
          - I ask who her last patient was
          - I look up the final appointment
      win: held_apiary
      lose: held_apiary
  held_apiary:
    text: |
      On the roof of the insurance building, forty thousand bees have taken the shape of a man,
      and you have until sunset to bind him. The keeper's smoker is still alight on the
      parapet. The queen sits apart in a matchbox cage, and the swarm leans whichever way she
      is carried. The bees remember where the keeper's body was taken. They would hear you
      better, they buzz, without that veil. Jars of honey are stacked by the stairs.
    contest:
      against: held_apiary_foe
      approaches:
        rite:
          label: Perform the binding
          roll: will vs will
          examples:
          - I chant the binding
          - I draw the circle
          - I work the ritual
        pact:
          label: Offer terms
          roll: will vs will
          examples:
          - I bargain with the swarm
          - I offer it a home
          - I propose a pact
        cow:
          label: Overawe it
          roll: will vs will
          examples:
          - I order it to submit
          - I threaten the swarm
          - I force my will on it
      angles:
        queen:
          kind: clever
          about: Control the swarm through the caged queen.
          examples:
          - I take the queen hostage
          - I carry the queen into the circle
          - I lead the swarm with the matchbox
        smoke:
          kind: tactic
          about: Make the bees drowsy with the smoker.
          examples:
          - I use the smoker
          - I puff smoke over the bees
          - I calm them with smoke
        veil:
          kind: stupid
          about: Take off your veil.
          examples:
          - I take off the veil
          - I lift my veil
          - I bare my face to the bees
        keeper:
          kind: plot
          about: Ask where the keeper's body went.
          examples:
          - I ask where the keeper is
          - I ask who took the body
          - I make it show me where the body went
        honey:
          kind: obstructive
          about: Help yourself to the honey.
          examples:
          - I eat some honey
          - I fill my bag with jars
          - I stop for a taste of honey
      win: held_casino
      lose: held_casino
  held_casino:
    text: |
      Your demon Deuce is on a streak at the roulette table, and you need it upstairs cracking
      the owner's safe. It has never once turned down a wager. Its Need is applause, and it has
      had none all week. It recognised the woman in green across the table and went very
      quiet. The croupier, who has too many knuckles, observes that the house accepts souls.
      The drinks are free to anyone who keeps playing.
    contest:
      against: held_casino_foe
      approaches:
        order:
          label: Command it
          roll: will vs will
          examples:
          - I order Deuce upstairs
          - I remind it of the binding
          - I tell it to leave the table
        wheedle:
          label: Talk it round
          roll: will vs will
          examples:
          - I ask Deuce nicely
          - I promise we will come back
          - I persuade it
        punish:
          label: Punish it
          roll: will vs will
          examples:
          - I hurt it through the bond
          - I lash it with my will
          - I make it suffer
      angles:
        wager:
          kind: clever
          about: Turn the safe job into a bet.
          examples:
          - I bet it cannot crack the safe
          - I make the job a wager
          - I give it odds on the safe
        applause:
          kind: tactic
          about: Feed its Need for applause.
          examples:
          - I applaud Deuce
          - I get the table clapping
          - I promise it an ovation
        soul:
          kind: stupid
          about: Stake your soul at the table.
          examples:
          - I bet my soul
          - I put my soul on red
          - I offer the croupier my soul
        woman:
          kind: plot
          about: Find out who the woman in green is.
          examples:
          - I ask who the woman in green is
          - I ask how it knows her
          - I make Deuce tell me about the woman
        drinks:
          kind: obstructive
          about: Settle in for the free drinks.
          examples:
          - I order a free drink
          - I get drunk
          - I wave down a cocktail waiter
      win: held_aquarium
      lose: held_aquarium
  held_aquarium:
    text: |
      The cult's harpooner follows you into the glass tunnel of the city aquarium. The curved
      walls throw up a dozen reflections of you, and he has already shot one. His gun takes
      a long count of ten to reload. Overhead, a crack is spreading under a million litres
      of water and nine sharks. A tide table in his breast pocket has the night of the
      summoning circled. A recorded voice is explaining the life of the octopus.
    contest:
      against: held_aquarium_foe
      approaches:
        fight:
          label: Close in and fight
          roll: will vs will
          examples:
          - I charge him
          - I punch him
          - I wrestle for the gun
        hide:
          label: Lose him in the dark
          roll: will vs will
          examples:
          - I hide
          - I creep away
          - I keep low and slip out
        talk:
          label: Turn him against the cult
          roll: will vs will
          examples:
          - I tell him the cult is using him
          - I offer to pay more
          - I talk him out of it
      angles:
        reflection:
          kind: clever
          about: Trick him into aiming at a reflection.
          examples:
          - I use my reflection as a decoy
          - I make him shoot a reflection
          - I confuse him with the mirror images
        reload:
          kind: tactic
          about: Move while he is reloading.
          examples:
          - I rush him while he reloads
          - I wait for him to fire and then move
          - I count ten and use the gap
        crack:
          kind: stupid
          about: Break the cracked glass overhead.
          examples:
          - I smash the glass
          - I hit the crack
          - I flood the tunnel
        tides:
          kind: plot
          about: Learn the night of the summoning.
          examples:
          - I take the tide table
          - I ask when the summoning is
          - I read the circled date
      win: held_crane
      lose: held_crane
  held_crane:
    text: |
      You are in the cab of a tower crane, sixty metres up, trying to contain a demon made of
      lightning. The jib can swing a full circle, and a leaking drum of white paint hangs
      from its hook. A copper earthing cable lies unclipped on the floor. The demon boasts
      that someone paid it to burn the hospital. It dares you to climb on the roof and hold
      up a steel pole. On the radio, the site foreman wants to discuss your parking.
    contest:
      against: held_crane_foe
      approaches:
        contain:
          label: Work the containing ritual
          roll: will vs will
        defy:
          label: Shout it down
          roll: will vs will
        endure:
          label: Hang on and outlast it
          roll: will vs will
      angles:
        paint:
          kind: clever
          about: Swing the jib so the leaking paint draws a circle.
        cable:
          kind: tactic
          about: Connect the earthing cable to drain its power.
        pole:
          kind: stupid
          about: Climb on the roof or hold up the steel pole.
        payer:
          kind: plot
          about: Find out who paid it to burn the hospital.
        foreman:
          kind: obstructive
          about: Argue with the foreman about parking.
      win: held_bakery
      lose: held_bakery
  held_bakery:
    text: |
      At four in the morning you begin banishing the thing that lives in Kowalski's bread oven.
      It must count anything spilled in front of it, and there is a tub of poppy seeds on the
      bench. It draws its strength from the gas main, whose red handle is behind the mixer.
      The baker's grandmother scratched the original bargain on the underside of the kneading
      trough. The oven door swings open. There is plenty of room, it says, if you would like
      to talk inside.
    contest:
      against: held_bakery_foe
      approaches:
        banish:
          label: Banish it
          roll: will vs will
          examples:
          - I recite the banishing
          - I cast it out
          - I perform the rite
        bargain:
          label: Buy it off
          roll: will vs will
          examples:
          - I offer it another home
          - I negotiate with it
          - I ask its price for leaving
        force:
          label: Beat it back
          roll: will vs will
          examples:
          - I hit it with the bread paddle
          - I slam the door on it
          - I fight it
      angles:
        seeds:
          kind: clever
          about: Spill the poppy seeds so it has to count them.
          examples:
          - I spill the poppy seeds
          - I make it count the seeds
          - I tip the tub on the floor
        gas:
          kind: tactic
          about: Cut off the gas.
          examples:
          - I turn off the gas
          - I pull the red handle
          - I shut the gas main
        oven:
          kind: stupid
          about: Get into the oven.
          examples:
          - I climb into the oven
          - I put my head in the oven
          - I go inside to talk
        trough:
          kind: plot
          about: Read the original bargain under the trough.
          examples:
          - I look under the kneading trough
          - I read the grandmother's bargain
          - I turn the trough over
      win: held_carehome
      lose: held_carehome
  held_carehome:
    text: |
      The Great Zelda, ninety-one, has the key you need and is pretending to be deaf. She
      cannot watch a card trick done badly without correcting it, and a deck lies on the
      day-room table. Matron confiscated her gin, which stands on top of the medicine trolley.
      On her old poster the assistant's face has been cut out. Her vanishing cabinet waits in
      the corner; nobody who went in has been seen since. The other residents are watching
      snooker and guarding the remote.
    contest:
      against: held_carehome_foe
      approaches:
        charm:
          label: Charm her
          roll: will vs will
          examples:
          - I flatter her
          - I chat about her career
          - I ask her sweetly for the key
        level:
          label: Level with her
          roll: will vs will
          examples:
          - I tell her why I need it
          - I speak plainly
          - I explain what is at stake
        steal:
          label: Lift the key
          roll: will vs will
          examples:
          - I pick her pocket
          - I search her handbag
          - I steal the key
      angles:
        trick:
          kind: clever
          about: Botch a card trick so she has to speak up.
          examples:
          - I do a card trick badly
          - I fumble the deck on purpose
          - I get the trick wrong in front of her
        gin:
          kind: tactic
          about: Get her gin back for her.
          examples:
          - I fetch her gin
          - I pour her a drink
          - I take the bottle off the trolley for her
        cabinet:
          kind: stupid
          about: Get into the vanishing cabinet.
          examples:
          - I step into the cabinet
          - I hide in the vanishing cabinet
          - I volunteer to be vanished
        assistant:
          kind: plot
          about: Ask about the assistant on the poster.
          examples:
          - I ask who her assistant was
          - I ask why the face is cut out
          - I question her about the poster
        remote:
          kind: obstructive
          about: Squabble over the television.
          examples:
          - I change the channel
          - I grab the remote
          - I argue about the snooker
      win: held_furniture
      lose: held_furniture
  held_furniture:
    text: |
      The mannequins of Harlow's department store are after you, and they move only when no
      eye is on them. A tall mirror on castors stands in Ladieswear; facing it, they would
      have to watch each other. Their knees do not bend, so the stopped escalator would slow
      them badly. One wears your missing sister's jacket, with something folded in the pocket.
      The main light switch is by the till. The loading bay is three floors down.
    contest:
      against: held_furniture_foe
      approaches:
        run:
          label: Run for the loading bay
          roll: will vs will
          examples:
          - I run for it
          - I race through the aisles
          - I head for the loading bay
        smash:
          label: Smash them
          roll: will vs will
          examples:
          - I hit the nearest mannequin
          - I knock their heads off
          - I fight my way through
        stare:
          label: Keep them in sight
          roll: will vs will
          examples:
          - I stare at them
          - I back away without blinking
          - I keep my eyes on them
      angles:
        mirror:
          kind: clever
          about: Freeze them with the mirror.
          examples:
          - I turn the mirror to face them
          - I wheel the mirror in front of them
          - I make them look at their reflections
        escalator:
          kind: tactic
          about: Take the escalator where they cannot follow.
          examples:
          - I go down the escalator
          - I lead them onto the steps
          - I use the escalator to slow them
        dark:
          kind: stupid
          about: Put out the lights or shut your eyes.
          examples:
          - I turn off the lights
          - I close my eyes
          - I hit the main switch
        jacket:
          kind: plot
          about: Get what is in your sister's jacket.
          examples:
          - I search the jacket pocket
          - I take my sister's jacket
          - I grab the folded paper
      win: held_pawnshop
      lose: held_pawnshop
  held_pawnshop:
    text: |
      Your demon Vesper lives in a violin, and it has got itself pawned to spite you. From the
      shop wall it refuses to come home. It dreads amateurs, and a man with enormous thumbs is
      asking the broker about a first instrument. It craves the good amber rosin in the
      counter display. It overheard who bought your father's watch here. It will return at
      once, it hums, for the hearing in both your ears. The broker has priced everything
      insultingly.
    contest:
      against: held_pawnshop_foe
      approaches:
        order:
          label: Command it
          roll: will vs will
          examples:
          - I order Vesper home
          - I invoke the binding
          - I tell it who is master
        sorry:
          label: Make amends
          roll: will vs will
          examples:
          - I apologise
          - I promise to treat it better
          - I tell it I miss it
        bluff:
          label: Pretend not to care
          roll: will vs will
          examples:
          - I pretend to leave
          - I say I can find another demon
          - I act indifferent
      angles:
        amateur:
          kind: clever
          about: Threaten to let the beginner have it.
          examples:
          - I recommend the violin to the man
          - I say the beginner can have it
          - I invite the amateur to play it
        rosin:
          kind: tactic
          about: Give it the amber rosin.
          examples:
          - I buy the rosin
          - I offer it the amber rosin
          - I promise to rosin its bow
        hearing:
          kind: stupid
          about: Pay with your hearing.
          examples:
          - I give it my hearing
          - I agree to go deaf
          - I let it have my ears
        watch:
          kind: plot
          about: Ask who bought your father's watch.
          examples:
          - I ask who bought the watch
          - I ask about my father's watch
          - I make it describe the buyer
        prices:
          kind: obstructive
          about: Bicker with the broker over other goods.
          examples:
          - I complain about the prices
          - I haggle over a toaster
          - I call the broker a crook
      win: held_observatory
      lose: held_observatory
  held_observatory:
    text: |
      The three astronomers at Carn Hill observatory have not spoken since Monday, and you are
      here to learn why. The dome's motor keeps a paper log of every direction it has pointed.
      The night cook was in the building that evening and is longing to be asked. A telegram
      from the project's anonymous sponsor lies half burned in the stove. The great telescope
      is still trained on whatever they saw, its eyepiece uncapped. One astronomer is drawing
      on the wall.
    contest:
      against: held_observatory_foe
      approaches:
        search:
          label: Search the building
          roll: will vs will
          examples:
          - I search the offices
          - I go through their things
          - I look for clues
        examine:
          label: Examine the astronomers
          roll: will vs will
          examples:
          - I check them over
          - I try to get one to respond
          - I study their behaviour
        divine:
          label: Divine what happened
          roll: will vs will
          examples:
          - I cast a divination
          - I read the place's aura
          - I consult my occult lore
      angles:
        log:
          kind: clever
          about: Work out the target from the motor's log.
          examples:
          - I read the motor log
          - I check where the dome pointed on Monday
          - I plot the directions from the paper
        cook:
          kind: tactic
          about: Get the cook's account.
          examples:
          - I talk to the cook
          - I ask the cook about Monday
          - I let the cook tell her story
        eyepiece:
          kind: stupid
          about: Look through the telescope.
          examples:
          - I look through the telescope
          - I put my eye to the eyepiece
          - I look at what they saw
        telegram:
          kind: plot
          about: Recover the telegram to identify the sponsor.
          examples:
          - I pull the telegram from the stove
          - I read the burned telegram
          - I look for the sponsor's name
      win: finish
      lose: finish
  finish:
    text: |
      That is all.
    ending: Finished

format: 1
title: Fights, rituals and contests as the game itself offers them
system: sorcerer
hero: bobby
start: wide_carwash
cast:
  foe:
    name: the opposition
    stamina: 3
    will: 3
    cover: 3
scenes:
  wide_carwash:
    text: The brushes are still turning. Maddox has a razor, and Tully blocks the way to the forecourt.
      A hose lies coiled by a drum of hot wax, and the floor is slick with suds.
    contest:
      against: foe
      approaches:
        attack:
          label: Attack Maddox
          roll: will vs will
          examples:
          - I hit him
          - I punch her in the face
          - I tackle him
          - I kick him
          - I stab at her
        hold:
          label: Have Skarn Hold Maddox
          roll: will vs will
          examples:
          - I have Skarn freeze him in place
          - Skarn, hold her
          - I paralyse him with a stare
        bugs:
          label: Have Skarn set insects on Maddox
          roll: will vs will
          examples:
          - I call up a swarm of bugs
          - I send the flies and cockroaches at him
          - Skarn, bring the insects
        face:
          label: Face Maddox down
          roll: will vs will
          examples:
          - I tell him to back off
          - I stare her down
          - I threaten him
          - I talk him out of it
        flee:
          label: Run for it
          roll: will vs will
          examples:
          - I run away
          - I make a break for the door
          - I get out of there
        defend:
          label: Defend
          roll: will vs will
          examples:
          - I dodge
          - I block and keep my guard up
          - I duck out of the way
        turn:
          label: Turn to Tully (costs no action)
          roll: will vs will
      angles:
        wax:
          kind: clever
          about: Tip the hot wax over him.
          examples:
          - I kick the drum over
          - I splash the wax at him
        razor:
          kind: stupid
          about: Take the razor off him.
          examples:
          - I grab the razor by its edge
          - I snatch at the razor barehanded
        weak:
          kind: clever
          about: He is terrified of his mother finding out.
        desire:
          kind: tactic
          about: Appeal to Skarn's Desire for mayhem
          examples:
          - I promise it mayhem
          - I tell Skarn that this means mayhem
        torch:
          kind: tactic
          about: Use a heavy steel torch
        debt:
          kind: tactic
          about: 'Use what you know: Maddox owes money to Tully''s brother'
        dirty:
          kind: tactic
          about: Fight dirty
          examples:
          - I knee him in the groin
          - I jab a thumb in her eye
          - I bite his hand
        feint:
          kind: tactic
          about: Sell a feint
          examples:
          - I feint left and strike right
          - I pretend to give up and then hit him
          - I fake a stumble to draw her in
        footing:
          kind: tactic
          about: Take away their footing
          examples:
          - I sweep his legs
          - I trip her as she lunges
          - I kick the back of his knee
        view:
          kind: tactic
          about: Spoil their view
          examples:
          - I throw my jacket over his head
          - I fling dirt in her eyes
        shield:
          kind: tactic
          about: Put something between you and them
          examples:
          - I take cover behind the furniture
          - I use him as a shield against the other one
      win: end
      lose: end
  wide_crypt:
    text: Vorrin unfolds from the tomb, all elbows. A rack of votive candles burns beside the font. The
      iron gate to the stairs hangs by one hinge.
    contest:
      against: foe
      approaches:
        attack:
          label: Attack Vorrin
          roll: will vs will
          examples:
          - I hit him
          - I punch her in the face
          - I tackle him
          - I kick him
          - I stab at her
        set:
          label: Set Ozzel on Vorrin
          roll: will vs will
          examples:
          - Ozzel, get him
          - I order Ozzel to attack
        big:
          label: Have Ozzel grow Big
          roll: will vs will
          examples:
          - I tell Ozzel to grow huge
          - Ozzel, get big and smash it
        ritual:
          label: Work a snap ritual
          roll: will vs will
          examples:
          - I banish it
          - I punish it
        pain:
          label: Master the pain first (costs no action)
          roll: will vs will
          examples:
          - I grit my teeth and push through the pain
          - I force my body to obey
        flee:
          label: Run for it
          roll: will vs will
          examples:
          - I run away
          - I make a break for the door
          - I get out of there
        defend:
          label: Defend
          roll: will vs will
          examples:
          - I dodge
          - I block and keep my guard up
          - I duck out of the way
        yield:
          label: Give up
          roll: will vs will
          examples:
          - I surrender
      angles:
        candles:
          kind: tactic
          about: Push the candles onto its shroud.
          examples:
          - I tip the candle rack on it
          - I set its shroud alight
        weak:
          kind: clever
          about: It cannot bear the sound of bells.
        desire:
          kind: tactic
          about: Appeal to Ozzel's Desire for competition
          examples:
          - I promise it competition
          - I tell Ozzel that this means competition
        bell:
          kind: tactic
          about: Use a silver pocket watch
        name:
          kind: tactic
          about: 'Use what you know: Vorrin was bound by the abbot in 1740'
        dirty:
          kind: tactic
          about: Fight dirty
          examples:
          - I knee him in the groin
          - I jab a thumb in her eye
          - I bite his hand
        feint:
          kind: tactic
          about: Sell a feint
          examples:
          - I feint left and strike right
          - I pretend to give up and then hit him
          - I fake a stumble to draw her in
        footing:
          kind: tactic
          about: Take away their footing
          examples:
          - I sweep his legs
          - I trip her as she lunges
          - I kick the back of his knee
        view:
          kind: tactic
          about: Spoil their view
          examples:
          - I throw my jacket over his head
          - I fling dirt in her eyes
        shield:
          kind: tactic
          about: Put something between you and them
          examples:
          - I take cover behind the furniture
          - I use him as a shield against the other one
      win: end
      lose: end
  wide_ferry:
    text: Brandt has a pistol and the whole length of the car deck. The ferry rolls. A lorry strains at
      one loose chock, and a fire extinguisher hangs by the hatch.
    contest:
      against: foe
      approaches:
        close:
          label: Close with Brandt
          roll: will vs will
          examples:
          - I rush at him
        confuse:
          label: Have Nixa Confuse Brandt
          roll: will vs will
          examples:
          - I have Nixa confuse him
          - Nixa scrambles her thoughts
        daze:
          label: Have Nixa Daze Brandt
          roll: will vs will
          examples:
          - I have Nixa dazzle him
          - Nixa, blind her
        face:
          label: Face Brandt down
          roll: will vs will
          examples:
          - I tell him to back off
          - I stare her down
          - I threaten him
          - I talk him out of it
        flee:
          label: Run for it
          roll: will vs will
          examples:
          - I run away
          - I make a break for the door
          - I get out of there
        defend:
          label: Defend
          roll: will vs will
          examples:
          - I dodge
          - I block and keep my guard up
          - I duck out of the way
        jump:
          label: Go over the side
          roll: will vs will
          examples:
          - I leap into the sea
          - I vault the rail and swim
      angles:
        chock:
          kind: clever
          about: Free the lorry.
          examples:
          - I kick away the chock
          - I let the lorry roll at him
        weak:
          kind: clever
          about: He gets badly seasick.
        desire:
          kind: tactic
          about: Appeal to Nixa's Desire for gossip
          examples:
          - I promise it gossip
          - I tell Nixa that this means gossip
        ticket:
          kind: tactic
          about: Use the ferry ticket
        wife:
          kind: tactic
          about: 'Use what you know: Brandt''s wife left him for the captain'
        coat:
          kind: tactic
          about: Use a red wool coat
        dirty:
          kind: tactic
          about: Fight dirty
          examples:
          - I knee him in the groin
          - I jab a thumb in her eye
          - I bite his hand
        feint:
          kind: tactic
          about: Sell a feint
          examples:
          - I feint left and strike right
          - I pretend to give up and then hit him
          - I fake a stumble to draw her in
        footing:
          kind: tactic
          about: Take away their footing
          examples:
          - I sweep his legs
          - I trip her as she lunges
          - I kick the back of his knee
        view:
          kind: tactic
          about: Spoil their view
          examples:
          - I throw my jacket over his head
          - I fling dirt in her eyes
        shield:
          kind: tactic
          about: Put something between you and them
          examples:
          - I take cover behind the furniture
          - I use him as a shield against the other one
      win: end
      lose: end
  wide_kitchen:
    text: Mrs Okonski has the cleaver now. A stockpot boils behind her, and the walk-in freezer stands
      open. Her nephew Piet is working round by the sinks.
    contest:
      against: foe
      approaches:
        attack:
          label: Attack Mrs Okonski
          roll: will vs will
          examples:
          - I hit him
          - I punch her in the face
          - I tackle him
          - I kick him
          - I stab at her
        force:
          label: Have Grue use Psychic Force on Mrs Okonski
          roll: will vs will
          examples:
          - I have Grue blast his mind
          - Grue, give her a seizure
        hop:
          label: Have Grue Hop into Mrs Okonski
          roll: will vs will
          examples:
          - I send Grue into his body
          - Grue, possess her
        face:
          label: Face Mrs Okonski down
          roll: will vs will
          examples:
          - I tell him to back off
          - I stare her down
          - I threaten him
          - I talk him out of it
        flee:
          label: Run for it
          roll: will vs will
          examples:
          - I run away
          - I make a break for the door
          - I get out of there
        defend:
          label: Defend
          roll: will vs will
          examples:
          - I dodge
          - I block and keep my guard up
          - I duck out of the way
        yield:
          label: Give up
          roll: will vs will
          examples:
          - I surrender
        turn:
          label: Turn to Piet (costs no action)
          roll: will vs will
      angles:
        freezer:
          kind: clever
          about: Shut her in the freezer.
          examples:
          - I shove her into the freezer
          - I slam the freezer door on her
        pot:
          kind: stupid
          about: Pick up the boiling pot.
          examples:
          - I lift the stockpot with my bare hands
        desire:
          kind: tactic
          about: Appeal to Grue's Desire for cruelty
          examples:
          - I promise it cruelty
          - I tell Grue that this means cruelty
        key:
          kind: tactic
          about: Use the cellar key
        will:
          kind: tactic
          about: 'Use what you know: The old man changed his will on Friday'
        diary:
          kind: tactic
          about: Use a black leather diary
        dirty:
          kind: tactic
          about: Fight dirty
          examples:
          - I knee him in the groin
          - I jab a thumb in her eye
          - I bite his hand
        feint:
          kind: tactic
          about: Sell a feint
          examples:
          - I feint left and strike right
          - I pretend to give up and then hit him
          - I fake a stumble to draw her in
        footing:
          kind: tactic
          about: Take away their footing
          examples:
          - I sweep his legs
          - I trip her as she lunges
          - I kick the back of his knee
        view:
          kind: tactic
          about: Spoil their view
          examples:
          - I throw my jacket over his head
          - I fling dirt in her eyes
        shield:
          kind: tactic
          about: Put something between you and them
          examples:
          - I take cover behind the furniture
          - I use him as a shield against the other one
      win: end
      lose: end
  wide_alley:
    text: Dekker steps out from behind the bins with a length of chain. A fire escape ladder hangs just
      out of reach. He smells of drink.
    contest:
      against: foe
      approaches:
        attack:
          label: Attack Dekker
          roll: will vs will
          examples:
          - I hit him
          - I punch her in the face
          - I tackle him
          - I kick him
          - I stab at her
        set:
          label: Set Thessaly on Dekker
          roll: will vs will
          examples:
          - Thessaly, get him
          - I order Thessaly to attack
        hold:
          label: Have Thessaly Hold Dekker
          roll: will vs will
          examples:
          - I have Thessaly freeze him in place
          - Thessaly, hold her
          - I paralyse him with a stare
        face:
          label: Face Dekker down
          roll: will vs will
          examples:
          - I tell him to back off
          - I stare her down
          - I threaten him
          - I talk him out of it
        flee:
          label: Run for it
          roll: will vs will
          examples:
          - I run away
          - I make a break for the door
          - I get out of there
        defend:
          label: Defend
          roll: will vs will
          examples:
          - I dodge
          - I block and keep my guard up
          - I duck out of the way
        pain:
          label: Master the pain first (costs no action)
          roll: will vs will
          examples:
          - I grit my teeth and push through the pain
          - I force my body to obey
      angles:
        ladder:
          kind: tactic
          about: Bring the ladder down on him.
          examples:
          - I jump and pull the ladder onto his head
        weak:
          kind: clever
          about: He has a bad left knee.
        desire:
          kind: tactic
          about: Appeal to Thessaly's Desire for worship
          examples:
          - I promise it worship
          - I tell Thessaly that this means worship
        knife:
          kind: tactic
          about: Use a bone-handled knife
        photo:
          kind: tactic
          about: Use the wedding photograph
        boss:
          kind: tactic
          about: 'Use what you know: Dekker''s boss means to have him killed'
        dirty:
          kind: tactic
          about: Fight dirty
          examples:
          - I knee him in the groin
          - I jab a thumb in her eye
          - I bite his hand
        feint:
          kind: tactic
          about: Sell a feint
          examples:
          - I feint left and strike right
          - I pretend to give up and then hit him
          - I fake a stumble to draw her in
        footing:
          kind: tactic
          about: Take away their footing
          examples:
          - I sweep his legs
          - I trip her as she lunges
          - I kick the back of his knee
        view:
          kind: tactic
          about: Spoil their view
          examples:
          - I throw my jacket over his head
          - I fling dirt in her eyes
        shield:
          kind: tactic
          about: Put something between you and them
          examples:
          - I take cover behind the furniture
          - I use him as a shield against the other one
      win: end
      lose: end
  wide_summoning:
    text: The circle is chalked on the garage floor. Something is already pressing on the other side of
      the air. Your grandmother's radio sits on the bench, and the neighbours are home.
    contest:
      against: foe
      approaches:
        proper:
          label: Summon Ulgrath properly, in 90 minutes
          roll: will vs will
        careful:
          label: Summon Ulgrath with every care, in eight hours
          roll: will vs will
        snap:
          label: Summon Ulgrath in a snap
          roll: will vs will
        hit:
          label: Take a hit of hallucinogen (+1, at a risk to your Will)
          roll: will vs will
        stop:
          label: Think better of it
          roll: will vs will
      angles:
        desire:
          kind: tactic
          about: Appeal to Ulgrath's Desire for knowledge
          examples:
          - I promise it knowledge
          - I tell Ulgrath that this means knowledge
        book:
          kind: tactic
          about: Use the green notebook
        hour:
          kind: tactic
          about: 'Use what you know: Ulgrath answers only to a whisper'
      win: end
      lose: end
  wide_binding:
    text: Pell sits in the circle in the shape of a wet dog, and waits to hear your terms. It keeps glancing
      at the television.
    contest:
      against: foe
      approaches:
        proper:
          label: Bind Pell properly, in 90 minutes
          roll: will vs will
        snap:
          label: Bind Pell in a snap
          roll: will vs will
        term:
          label: Promise fresh meat, for its need (+1)
          roll: will vs will
        ask:
          label: Ask what Pell wants
          roll: will vs will
        stop:
          label: Give it up
          roll: will vs will
      angles:
        desire:
          kind: tactic
          about: Appeal to Pell's Desire for comfort
          examples:
          - I promise it comfort
          - I tell Pell that this means comfort
        collar:
          kind: tactic
          about: Use a studded dog collar
        master:
          kind: tactic
          about: 'Use what you know: Pell''s last master starved it'
      win: end
      lose: end
  wide_bank:
    text: Ms Farrow will not open the deposit box without a death certificate. She has a cold cup of tea
      and a photograph of a greyhound. The manager's door is ajar.
    contest:
      against: foe
      approaches:
        lie:
          label: Talk your way in
          roll: will vs will
          examples:
          - I say I am the executor
          - I claim the certificate is in the post
          - I fast-talk her
        plead:
          label: Tell her the truth
          roll: will vs will
          examples:
          - I explain what is at stake
          - I beg her to help
        peek:
          label: Read the register upside down
          roll: will vs will
          examples:
          - I sneak a look at her ledger
          - I crane over the desk
        senses:
          label: Read the register upside down, with Ivo's Perception
          roll: will vs will
          examples:
          - I look with Ivo's senses
          - I ask Ivo what it sees
          - I use my demon sight
        confuse:
          label: Have Ivo Confuse Ms Farrow
          roll: will vs will
          examples:
          - I have Ivo confuse him
          - Ivo scrambles her thoughts
      angles:
        dog:
          kind: clever
          about: Ask about her greyhound.
          examples:
          - I admire the dog in the photograph
          - I say I used to race greyhounds
        desire:
          kind: tactic
          about: Appeal to Ivo's Desire for mischief
          examples:
          - I promise it mischief
          - I tell Ivo that this means mischief
        letter:
          kind: tactic
          about: Use the solicitor's letter
        ring:
          kind: tactic
          about: Use a gold signet ring
        box:
          kind: tactic
          about: 'Use what you know: Uncle Aldous visited the bank the night he died'
        fire:
          kind: tactic
          about: 'Use what you know: The fire at the mill was no accident'
      win: end
      lose: end
  wide_sulk:
    text: Mordaunt has locked every door in the flat and is running the taps. It says that you never listen.
      Its bowl of milk has been empty since Tuesday.
    contest:
      against: foe
      approaches:
        order:
          label: Remind it who is master
          roll: will vs will
          examples:
          - I order Mordaunt to stop
          - I tell it that it obeys me
        haggle:
          label: Bargain with it
          roll: will vs will
          examples:
          - I offer it better terms
          - I apologise and promise to do better
        punish:
          label: Punish Mordaunt
          roll: will vs will
          examples:
          - I hurt it through the bond
      angles:
        milk:
          kind: clever
          about: Fill its bowl.
          examples:
          - I pour it some milk
          - I fetch the cream from the fridge
        desire:
          kind: tactic
          about: Appeal to Mordaunt's Desire for revenge
          examples:
          - I promise it revenge
          - I tell Mordaunt that this means revenge
        watch:
          kind: tactic
          about: Use a broken watch
        door:
          kind: tactic
          about: 'Use what you know: Mordaunt was locked in a clock for sixty years'
      win: end
      lose: end
  wide_wharf:
    text: Lisle and two dockers have you against the edge of the wharf. The younger docker, Benno, keeps
      looking at the water. A crate of ice is melting on the scales.
    contest:
      against: foe
      approaches:
        face:
          label: Face them down
          roll: will vs will
          examples:
          - I tell them to clear off
          - I stare them down
          - I stand my ground and threaten them
        curse:
          label: Tell them what sorcerers do to thieves
          roll: will vs will
          examples:
          - I start chanting a curse
          - I describe what my demon will do
        reason:
          label: Talk to Benno as if Lisle were not there
          roll: will vs will
          examples:
          - I tell Benno to go home
          - I reason with the young one
        bugs:
          label: Have Yarrow set insects on Lisle
          roll: will vs will
          examples:
          - I call up a swarm of bugs
          - I send the flies and cockroaches at him
          - Yarrow, bring the insects
      angles:
        desire:
          kind: tactic
          about: Appeal to Yarrow's Desire for fear
          examples:
          - I promise it fear
          - I tell Yarrow that this means fear
        badge:
          kind: tactic
          about: Use a harbour police badge
        drowned:
          kind: tactic
          about: 'Use what you know: Lisle drowned Benno''s cousin'
        ship:
          kind: tactic
          about: 'Use what you know: The Marigold sails at dawn'
      win: end
      lose: end
  wide_study:
    text: The cipher fills two pages of the ledger. The lamp is low, and Dr Amory will be back within
      the hour. A calendar on the wall has one date ringed.
    contest:
      against: foe
      approaches:
        work:
          label: Work out the cipher
          roll: will vs will
          examples:
          - I count the letters
          - I try one key after another
          - I put my head down and think
        hunt:
          label: Look for the key
          roll: will vs will
          examples:
          - I go through the desk
          - I check under the blotter
        senses:
          label: Look for the key, with Quill's Perception
          roll: will vs will
          examples:
          - I look with Quill's senses
          - I ask Quill what it sees
          - I use my demon sight
        nerve:
          label: Keep your head
          roll: will vs will
          examples:
          - I breathe slowly
          - I make myself stay calm
      angles:
        date:
          kind: clever
          about: Try the ringed date as the key.
          examples:
          - I use the date on the calendar
        desire:
          kind: tactic
          about: Appeal to Quill's Desire for secrets
          examples:
          - I promise it secrets
          - I tell Quill that this means secrets
        glass:
          kind: tactic
          about: Use a magnifying glass
        latin:
          kind: tactic
          about: 'Use what you know: Dr Amory writes his private notes in Greek'
        match:
          kind: tactic
          about: Use a book of matches
      win: end
      lose: end
  end:
    text: It is over.
    ending: The End

# Ways of going about a contest that recur from story to story, each with phrases that take it.
# They teach the judge that "elbow him in the ribs" and "Take him down" belong together.
strike: >-
  attack; fight him; take him down; hit it hard; punch him in the jaw; kick her legs out; headbutt;
  elbow him in the ribs; knee him in the groin; stab it; slash at his arm; thrust at her chest;
  swing for his head; chop it with the axe; shoot him; smash it to pieces; tackle him to the floor;
  wrestle the knife off him; choke him out; throw a brick at it; ram it; bite his ear; tear into it;
  charge in swinging; stamp on his foot; club him over the head; slam him into the wall; uppercut;
  press the attack; lunge; beat him up; shove him over; deck him; clobber it; break it; sideswipe it
defend: >-
  defend myself; block the blow; parry and riposte; dodge; duck under the swing; cover my head;
  raise my shield; keep my guard up; sidestep; roll with the punch; stay out of reach; bob and weave;
  fend it off; twist away from his hands; brace myself; hold out until help comes; back off and wait
  for an opening; let him tire himself out; catch her blade on mine; shield my face; evade; counter
flee: >-
  run away; flee; get away; escape; bolt for the door; leg it; sprint for the exit; get out of here;
  make a break for it; climb out of the window; outrun it; scramble over the fence; lose him in the
  streets; dash for the stairs; retreat; dive past him and keep going; floor it and pull away;
  put some distance between us; scarper; head for the hills; accelerate and shake it off; outdrive it
chase: >-
  chase her; run him down; go after it; sprint after the thief; catch up with him; pursue; push
  through the crowd after her; keep on his heels; close the gap; head her off; hurdle the barrier and
  give chase; race to catch the boat; grab for his collar as he runs; pelt after him; gain on her
hide: >-
  hide; keep out of sight; crouch behind the crates; lie still and hold my breath; duck into a
  cupboard; flatten myself in a doorway; crawl under the bed; take cover; play dead; stay in the
  shadows until it passes; conceal myself; lie low; freeze; curl up in the dark
sneak: >-
  sneak in; slip past him; creep along the wall; tiptoe by while he is distracted; stealth; go in
  unseen; blend in with the crowd; tail her at a distance; shadow him; follow without being noticed;
  edge round the back; climb in by a side window; wait until she looks away and go; slink off
  quietly; drift in behind a group; slip away unnoticed; trail him
steal: >-
  steal it; pick his pocket; palm it; swipe it when she turns round; lift the keys; sleight of hand;
  cheat; deal from the bottom; switch the cards; slip it up my sleeve; pinch it; help myself behind
  his back; nick it; pick the lock; filch the stamp; reach over the counter and take it
search: >-
  search the room; go through the drawers; rummage in the boxes; look under the rug; turn the place
  over; investigate; check behind the pictures; rifle the files; comb the floor for clues; tap the
  walls for a hollow; dig through the bin; leaf through the papers; snoop around; empty the pockets;
  ransack; inspect every shelf; pull up the floorboards; peer in at the window
tinker: >-
  hack the computer; break into the server; guess the password; plug in my laptop; rewire the panel;
  repair the engine; bypass the alarm; boot from a usb stick; fix the mechanism; crack the safe;
  type commands at the terminal; show my skill with the tools; take it apart
sense: >-
  feel for sorcery; use my lore; open my third eye; sense the magic; read the aura; dowse; use second
  sight; reach out with my mind for a trace; look for the residue of a spell; scry; wait for the cold
  spot; close my eyes and let a vision come; call up what happened here; divine it; study the sigils;
  sniff for brimstone; go into a trance
rite: >-
  cast a spell; perform the ritual; banish it; exorcise the spirit; chant the verses; recite the
  incantation; draw a circle in chalk; trace the sign in the air; speak the Latin; light the candles
  and burn incense; summon it; bind it; drive the demon out; hurl a curse; say the words of dismissal;
  sprinkle holy water and pray; ward the door; intone the rite; break her spell; hex; use magic
command: >-
  command it; order it to obey; tell it to move right now; demand that he comply; dominate it; force
  my will on it; give it a direct order; do as you are told; kneel; get over here this instant;
  remind it who is master; bear down with my mind; insist; snap at it to get going; pull rank;
  throw my weight around; put him down at once; overpower its will; I said now; bark an order
threaten: >-
  threaten him; intimidate her; scare him off; frighten them; stare him down; lean on him; warn him
  he will regret it; loom over the desk; crack my knuckles; say I know where he lives; it would be a
  shame if something happened; blackmail her; talk or I break your fingers; growl at him; browbeat;
  describe what happened to the last one; say I will report him; you will be next; bully; menace;
  face it down; let him glimpse my demon; grab his collar and snarl
taunt: >-
  taunt him; insult her; mock it; rattle him; needle him until he slips; laugh in his face; goad her;
  call him a coward; break her nerve; jeer; get under his skin; accuse her of incompetence; provoke
punish: >-
  punish it; hurt it through the bond; twist the binding; send a jolt of pain; lash it; make it
  suffer; burn it until it screams; scourge her; tighten the leash; torment it; squeeze its spirit
lie: >-
  lie; bluff; make up a story; pretend to be an inspector; claim I am expected; pose as a doctor;
  flash a fake badge; give a false name; say I am from head office; trick him; con her; invent an
  excuse; say my wife has the tickets; tell him I am here to fix the boiler; say I was at home all
  night; act as if I belong; impersonate an official; say the boss sent me; deceive; spin a yarn;
  I'm with the band; introduce myself as a relative; claim to be on the list; deny it with an alibi
charm: >-
  charm her; be friendly; flatter him; pay her a compliment; chat him up; flirt; smile and make small
  talk; win him over; sweet-talk it; coax it; ask how his day is going; get on her good side; tell a
  funny story; gossip; praise its claws; buy him a drink; sympathise about the night shift; befriend;
  butter her up; ask nicely; wheedle
soothe: >-
  calm her; comfort him; speak gently; reassure her that all is well; soothe it; hold her hand; say I
  am sorry; apologise; make it up with her; hum softly; tell him it is all right to let go; talk him
  down; listen kindly; remind him of old times; talk to him as a friend; console; whisper hush now
plead: >-
  plead; beg for mercy; appeal to his pity; please, you are my last hope; go down on my knees; tell
  her how much it matters; implore; say I have nowhere else to go; burst into tears; ask for help;
  tell the honest truth; level with her; confess everything; throw myself on his kindness
argue: >-
  argue; reason with him; persuade her with logic; point out the flaw; cite the rules; dispute the
  contract; make my case; explain the facts; convince them; make a speech; lay out the evidence; say
  the clause is void; talk sense; debate; sway the room; explain why it is in her interest; object;
  warn her of the danger
bargain: >-
  bargain; negotiate; haggle; offer a deal; make a counteroffer; bribe him; slide some cash across;
  offer to pay double; propose a trade; name my price; promise it something in return; offer other
  terms; beat the price down; meet halfway; six weeks, final offer; what would it take; swap; barter
question: >-
  question him; ask what she saw; interview the witness; when did you last see her; who came here
  that night; interrogate; press him for answers; ask about the tenant; find out what he knows; quiz
  the maid; inquire; was she alone; ask it what it wants; pump her for information
shout: >-
  shout for help; yell stop thief; call on the crowd; get the passengers to help; scream; holler to
  the guards; somebody stop that man; raise the alarm; rally the bystanders; call out to him; bellow
  his name; offer a reward to whoever grabs him; ladies and gentlemen, catch her; turn the crowd
demon: >-
  send my demon; set my demon on him; have the demon hold her; tell my demon to bring him down; loose
  my familiar; use my demon's power; sic him; whisper to my demon to trip her; let the demon deal
  with it; order my demon to fetch it; unleash the thing on my shoulder
resist: >-
  resist; endure it; grit my teeth; block out the song; stonewall; say nothing; no comment; keep my
  mouth shut; stand my ground; fold my arms and wait; hold my nerve; count backwards to stay awake;
  steel myself; ask for a lawyer; cover my ears; refuse to flinch; keep a straight face
haul: >-
  drag him out; pull her free; haul on the rope; grab it by the ankle and heave; carry him to safety;
  lift the beam; force the door; push past; wade in and fetch him; do it myself; tug it loose; barge
  through; go in after it; rescue him; pry it open; hold up the roof; climb up; swim for it
distract: >-
  change the subject; distract him; create a diversion; talk about something else; point behind her;
  stall for time; ask about the weather instead; knock over a glass to draw their eyes; deflect
yield: >-
  give up; surrender; put my hands up; yield; come quietly; drop my weapon; submit; back down; concede

names: [Ada Marsh, Dex Okafor, Ines Varga, Jules Petty, Kit Sandoval, Lou Brandt, Mina Roe, Noor Haddad, Ray Tull, Teo Lindqvist, Vic Amadi, Wren Castle]
kickers:
  - Your mentor has called in the debt, and wants it by Friday.
  - Someone has sent you a photograph of your own funeral. It is well attended.
  - Your sister has a new boyfriend, and your demon knows him from before.
  - The bank has repossessed your house, with the Contain still in the cellar.
  - A journalist has everything right, and is asking for a comment.
  - You woke this morning with someone else's stitches.

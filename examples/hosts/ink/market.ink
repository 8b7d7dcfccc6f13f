EXTERNAL witness(deed, npc)
EXTERNAL gossip()
EXTERNAL attitude(npc)
EXTERNAL heard_from(npc, deed)

- (square) The market is open.
+ [Steal from the merchant]
  ~ witness("steal", "merchant")
+ [Steal from the baker]
  ~ witness("steal", "baker")
+ [Help the guard]
  ~ witness("help", "guard")
+ [Sleep]
  ~ gossip()
+ [Greet the guard] -> guard
- -> square

=== guard ===
~ temp teller = heard_from("guard", "steal")
{guard > 1: "You again."}
{
- teller == "merchant": "The merchant says you steal, and I believe her."
- teller == "baker": "The baker calls you a thief, but he says that of everyone."
}
{
- attitude("guard") < -5: He bars the gate.
- attitude("guard") > 0: He waves you through.
- else: He searches your bag.
}
-> square

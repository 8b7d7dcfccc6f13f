// A program for scale.test.ts, which starts it with little memory. It prints how many copies were taken.
import { Community } from 'grudgebook';

const town = new Community();
const ids = Array.from({ length: 1000 }, (_, number) => `member ${number}`);
ids.forEach((id, place) => {
  town.add(id);
  for (const other of ids.slice(0, place)) town.connect(id, other);
});
for (let deed = 0; deed < 20; deed++) {
  const half = ids.filter((_, place) => (place + deed) % 2 === 0);
  town.witness({ type: 'steal', weight: -10, actor: 'hero' }, half);
}
console.log(town.gossip().length);

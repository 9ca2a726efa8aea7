import type { TextActions } from "./actions.ts";
import { Button } from "./controls.tsx";
import type { Offer } from "./model.ts";

export function Offers({ offers, actions }: { offers: Offer[]; actions: TextActions }) {
  return (
    <>
      {offers.map((offer) => (
        <Button key={offer.id} press={() => actions.run(offer.command)}>
          {offer.label}
        </Button>
      ))}
    </>
  );
}

import { useState } from "preact/hooks";
import type { TextActions } from "./actions.ts";
import { Button } from "./controls.tsx";
import type { Offer } from "./model.ts";

export function Offers({ offers, actions }: { offers: Offer[]; actions: TextActions }) {
  const [bonus, setBonus] = useState(0);
  const accept = ({ command }: Offer) =>
    actions.run(command.command === "open" ? { ...command, bonus: (command.bonus ?? 0) + bonus } : command);
  return (
    <>
      {offers.some(({ command }) => command.command === "open") && (
        <label>
          Bonus for strength or skill, on top of these odds
          <input
            type="number"
            min={-20}
            max={20}
            defaultValue={bonus}
            onInput={({ currentTarget }) => setBonus(Number(currentTarget.value))}
          />
        </label>
      )}
      {offers.map((offer) => (
        <Button key={offer.id} press={() => accept(offer)}>
          {offer.label}
        </Button>
      ))}
    </>
  );
}

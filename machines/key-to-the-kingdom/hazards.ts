import { defined } from '#machines/core/defined.ts';
import { cite } from '#machines/core/rule-id.ts';
import { atlasOf, fallFrom, farEnd, landmarkAt } from './atlas.ts';
import type { Hazard } from './components.ts';
import { WHOLE_BRIDGE } from './dice-tests.ts';
import { imprison } from './dungeon.ts';
import { restoreGear } from './equipment.ts';
import { currentSpace } from './moving.ts';
import { logForActive } from './log.ts';
import { withAdventurer, current, type State } from './state.ts';
import { banishCobra } from './treasure.ts';
import { entryFor, beginTrial, takePenalty, currentTrial } from './trial.ts';

const hazardHere = (state: State): Hazard => defined(currentSpace(state).hazard);

/** The Snake Pit and the Ring of Stones act as soon as you stop on their Dagger. */
export function visitSite(state: State): State {
  const site = currentSpace(state).hazard?.site;
  if (site === 'snake-pit') return banishCobra(state, cite('key-cobra-discard'));
  return site === 'ring-of-stones' ? restoreGear(state, cite('key-ring-of-stones')) : state;
}

export function lookUpHazard(state: State): State {
  const hazard = hazardHere(state);
  const faced = { type: 'faced', name: hazard.name } as const;
  const visited = logForActive(visitSite(state), cite('key-hazards'), faced);
  const next = beginTrial(visited, 'hazards', hazard);
  const { test, trial } = currentTrial(next);
  if (test.kind !== 'build' || state.bridge !== WHOLE_BRIDGE) return next;
  const passed: State = { ...next, trial: { ...trial, outcome: 'won' } };
  return logForActive(passed, entryFor(trial), { type: 'bridgeStood' });
}

export function getAcross(state: State): State {
  const hazard = hazardHere(state);
  const { id, name, site } = hazard;
  const across = withAdventurer(state, { place: farEnd(hazard, current(state).place) });
  const next = logForActive(across, cite('key-hazard-crossed'), { type: 'crossed', name });
  if (site === 'wizard') {
    const met = logForActive(next, entryFor({ of: 'hazards', id }), { type: 'metWizard' });
    return restoreGear(met, cite('key-wizard'));
  }
  if (site !== 'ring-of-stones' || current(next).magic !== 'none') return next;
  const withMagic = withAdventurer(next, { magic: 'held' });
  return logForActive(withMagic, cite('key-deep-magic-get'), { type: 'gainedMagic' });
}

export function wizardHasTreasure(state: State): boolean {
  return hazardHere(state).site === 'wizard' && state.lost.length > 0;
}

export function failToCross(state: State): State {
  const [hazard, near] = [hazardHere(state), currentSpace(state)];
  const rule = entryFor({ of: 'hazards', id: hazard.id });
  const failed = takePenalty(state, hazard.fall ? rule : cite('key-hazard-failed'));
  const to = fallFrom(atlasOf(state), hazard, near);
  if (to === near) return failed;
  const fallen =
    to.kind === 'dungeon'
      ? imprison(failed, state.active, to.world)
      : withAdventurer(failed, { place: to.id });
  const why = to.kind === 'bank' ? cite('key-demon-castle') : rule;
  return logForActive(fallen, why, { type: 'fell', landmark: landmarkAt(to) });
}

import { colorOf, pocketsOf, pocketWords, type Wheel as Zeros } from '@cardroom/client';
import { memo, type ReactNode, type RefObject, useLayoutEffect, useRef } from 'react';
import './wheel.css';

/** The same as --landing in pocket.css. */
export const LANDING_MS = 1100;

interface Props {
  wheel: Zeros;
  /** Where the ball lies. The wheel comes to rest with it at the top. */
  pocket: string | null;
  isSpinning?: boolean;
}

/**
 * Turns a part of the wheel while it spins, and then slows it from wherever it is to `restDegrees`.
 * The resting place is in the markup, so the wheel is drawn correctly when motion is turned off.
 */
function useTurning(isSpinning: boolean, restDegrees: number, turnMs: number): RefObject<SVGGElement | null> {
  const ref = useRef<SVGGElement>(null);
  const spunTo = useRef<number>(null);
  useLayoutEffect(() => {
    const [part, from] = [ref.current, spunTo.current];
    spunTo.current = null;
    if (!part || document.documentElement.dataset.still === 'true') return undefined;
    const lap = 360 * Math.sign(turnMs);
    if (isSpinning) {
      const rotate = [`${restDegrees}deg`, `${restDegrees + lap}deg`];
      const spin = part.animate({ rotate }, { duration: Math.abs(turnMs), iterations: Infinity });
      return () => {
        spunTo.current = restDegrees + lap * (spin.effect?.getComputedTiming().progress ?? 0);
        spin.cancel();
      };
    }
    if (from === null) return undefined;
    // It goes on the way that it was going, for between a third of a lap and a lap and a third.
    const laps = Math.ceil((from - restDegrees) / lap + 1 / 3);
    const rotate = [`${from}deg`, `${restDegrees + laps * lap}deg`];
    const landing = part.animate({ rotate }, { duration: LANDING_MS, easing: 'ease-out' });
    return () => landing.cancel();
  }, [isSpinning, restDegrees, turnMs]);
  return ref;
}

export const Wheel = memo(function Wheel({ wheel, pocket, isSpinning = false }: Props): ReactNode {
  const pockets = pocketsOf(wheel);
  const degrees = 360 / pockets.length;
  const restDegrees = -degrees * Math.max(0, pockets.indexOf(pocket ?? '0'));
  const rotor = useTurning(isSpinning, restDegrees, 1800);
  const orbit = useTurning(isSpinning, 0, -800);
  const state = isSpinning ? 'spinning' : pocket ? `the ball is in ${pocketWords(pocket)}` : 'at rest';

  return (
    <svg className="wheel" viewBox="-100 -100 200 200" role="img" aria-label={`Wheel, ${state}`}>
      {/* The bowl, and the run that the ball goes round in. */}
      <circle r="97" fill="#5a3320" stroke="#3a2015" strokeWidth="6" />
      <circle r="91" fill="#2b1911" stroke="#7c4a2c" />
      <g ref={rotor} style={{ rotate: `${restDegrees}deg` }}>
        {pockets.map((each, index) => (
          <g key={each} transform={`rotate(${index * degrees})`} data-colour={colorOf(each)}>
            <path d={wedge(82, degrees)} />
            <text y="-73.5">{each}</text>
          </g>
        ))}
        {/* From the outside in: the frets and their rings, the cone, the hub and the turret. */}
        <circle r="58.5" fill="none" stroke="rgb(0 0 0 / 32%)" strokeWidth="15" />
        <circle r="82" fill="none" stroke="var(--brass)" strokeWidth="0.9" />
        <circle r="66" fill="none" stroke="var(--brass)" strokeWidth="0.9" />
        <circle r="51" fill="#5a3320" stroke="var(--brass)" strokeWidth="1.5" />
        <circle r="24" fill="#6b3e26" stroke="#3a2015" />
        <g stroke="var(--brass)" strokeLinecap="round">
          <path strokeWidth="3" d="M-31 0h62M0-31v62" />
          <path strokeWidth="8" d="M-31 0h0M31 0h0M0-31h0M0 31h0" />
        </g>
        <circle r="8" fill="var(--brass-bright)" stroke="#a9843c" strokeWidth="2" />
      </g>
      <g ref={orbit}>
        {(isSpinning || pocket) && <circle className="wheel-ball" r="4.3" cy="-58.5" data-out={isSpinning} />}
      </g>
    </svg>
  );
});

function wedge(radius: number, degrees: number): string {
  const half = (degrees * Math.PI) / 360;
  const [x, y] = [radius * Math.sin(half), -radius * Math.cos(half)];
  return `M0 0L${-x} ${y}A${radius} ${radius} 0 0 1 ${x} ${y}z`;
}

import { BelfrySubscribe } from './element.ts';

// A page may hold the snippet more than once.
if (!customElements.get('belfry-subscribe')) customElements.define('belfry-subscribe', BelfrySubscribe);

import { precacheAndRoute } from "workbox-precaching";

// There is no skipWaiting: a new release waits until every tab of the old one has closed.
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });

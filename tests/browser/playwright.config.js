import { defineConfig } from '@playwright/test';
import { onPath } from './support/programs.js';
import { HOST, SECURE_HOST } from './support/server.js';

const UNWANTED_FEATURES = [
  // Every window would load two pages for its address bar, at a second of CPU.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // Playwright turns these off, and this list takes the place of its own.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch',
];

export default defineConfig({
  testMatch: '**/*.test.js',
  outputDir: '../../test-results',
  reporter: 'list',
  workers: 1,
  forbidOnly: true,
  // Tests wait on events. These limits only end one that hangs, so they leave room for a busy machine.
  timeout: 600_000,
  expect: { timeout: 120_000 },
  use: {
    actionTimeout: 120_000,
    launchOptions: {
      executablePath: onPath('chromium', 'chromium-browser', 'google-chrome'),
      args: [
        `--disable-features=${UNWANTED_FEATURES}`,
        '--disable-gpu',
        '--disable-quic',
        '--no-proxy-server',
        `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP ${SECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND`,
      ],
    },
  },
});

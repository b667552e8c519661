title: Corner to corner
timeLimitMs: 1000
memoryLimitMb: 128

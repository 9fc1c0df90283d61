#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <numeric>
#include <vector>

namespace quartet {

/// Times single calls, since stutter comes from the slowest frames and the mean hides them.
class Percentiles {
 public:
  void time(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    milliseconds_.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
            .count());
  }

  void report(benchmark::State& bench) {
    std::ranges::sort(milliseconds_);
    bench.counters["samples"] = static_cast<double>(milliseconds_.size());
    bench.counters["mean_ms"] = std::accumulate(milliseconds_.begin(), milliseconds_.end(), 0.0) /
                                static_cast<double>(milliseconds_.size());
    bench.counters["p50_ms"] = milliseconds_[milliseconds_.size() / 2];
    bench.counters["p99_ms"] = milliseconds_[milliseconds_.size() * 99 / 100];
  }

 private:
  std::vector<double> milliseconds_;
};

}  // namespace quartet

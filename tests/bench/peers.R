# The R side of the comparison: "fits", "repeats" or "pages COUNT". It prints lines of job,
# milliseconds and routine. R's start-up and the loading of packages are not counted.
suppressMessages({ library(quantreg); library(MASS); library(survival); library(ggplot2) })
arguments <- commandArgs(trailingOnly = TRUE)
set.seed(2)

report <- function(job, routine, work) {
  runs <- 1
  timed <- function() system.time(suppressWarnings(for (i in seq_len(runs)) work()))[["elapsed"]]
  while ((took <- timed()) < 0.15) runs <- 4 * runs
  if (took < 3) took <- median(c(took, replicate(4, timed())))
  cat(job, 1000 * took / runs, routine, "\n")
}

fits <- function() {
  for (n in c(400L, 10000L, 1000000L)) {
    x <- runif(n, -10, 10)
    design <- cbind(1, x)
    normal <- x / 5 + rnorm(n)
    laplace <- x / 5 + rexp(n) - rexp(n)
    student <- x / 5 + rt(n, 3)
    job <- function(loss) paste("fit", loss, n, sep = "/")
    report(job("l2"), ".lm.fit", function() .lm.fit(design, normal))
    if (n <= 10000) report(job("l1"), "br", function() rq.fit.br(design, laplace))
    report(job("l1"), "fn", function() rq.fit.fnb(design, laplace))
    report(job("l1"), "pfn", function() rq.fit.pfn(design, laplace))
    report(job("huber"), "rlm", function() rlm(design, normal))
    report(job("student-t"), "survreg", function() survreg(Surv(student) ~ x, dist = "t", parms = 3))
  }
}

repeats <- function() {
  report("repeats", ".lm.fit+br", function() for (i in 1:4000) {
    design <- cbind(1, runif(400, -10, 10))
    y <- design[, 2] / 5 + rnorm(400)
    c(.lm.fit(design, y)$coefficients[2], rq.fit.br(design, y)$coefficients[2])
  })
}

pages <- function() {
  data <- data.frame(x = runif(400, -10, 10), panel = rep(1:4, 100))
  data$y <- data$x / 5 + rnorm(400)
  report("pages", "ggplot2", function() {
    pdf("theirs.pdf", 13.3, 7.5)
    for (page in seq_len(as.integer(arguments[2]))) {
      print(ggplot(data, aes(x, y)) + geom_point() + geom_abline(slope = 0.2) + facet_wrap(~panel))
    }
    dev.off()
  })
}

invisible(match.fun(arguments[1])())

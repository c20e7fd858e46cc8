package dev.beckon.bench;

/** Some figures that belong together. It prints them, and throws if a count does not add up. */
interface Job {
    void run(Lab lab) throws Exception;
}

<?xml version="1.0" encoding="UTF-8"?>
<!-- Run "mvn -Dquick install" in hlslj's root. Then "mvn compile exec:java" here writes sunflower.png. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>sunflower</artifactId>
  <version>1</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <exec.mainClass>example.Sunflower</exec.mainClass>
    <lwjgl.version>3.4.3</lwjgl.version>
    <!-- Or natives-windows, natives-linux-arm64 and so on. -->
    <lwjgl.natives>natives-linux</lwjgl.natives>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-vulkan</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>${lwjgl.natives}</classifier>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.4</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.hlslj</groupId>
        <artifactId>hlslj-maven-plugin</artifactId>
        <version>0.1.0-SNAPSHOT</version>
        <executions>
          <execution>
            <goals>
              <goal>compile</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <shaders>
            <shader>
              <source>example/sunflower.hlsl</source>
              <entryPoints>place,expand,shade</entryPoints>
            </shader>
          </shaders>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>other-vulkan-loader</id>
      <activation>
        <property>
          <name>env.HLSLJ_VULKAN_LOADER</name>
        </property>
      </activation>
      <properties>
        <argLine>"-Dorg.lwjgl.vulkan.libname=${env.HLSLJ_VULKAN_LOADER}"</argLine>
      </properties>
    </profile>
  </profiles>
</project>
